"""What every game shares: values, events, questions, dice and the act of deciding. All of it is pure."""

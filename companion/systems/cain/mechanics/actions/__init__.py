"""What an executioner can do in a round."""

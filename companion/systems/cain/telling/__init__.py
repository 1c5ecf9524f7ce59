"""Events as rulings and as beats."""

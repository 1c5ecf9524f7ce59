"""Events as rulings and as beats of a story."""

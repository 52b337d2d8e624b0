"""What is right and why: advice, the verdict on a decision, patterns and reasons."""

"""What the record says: statistics, past rounds and today's next step."""

"""What games between several devices add: seats that change hands, presence, chat and alerts."""

"""What a session can be showing. Each screen makes its own view and answers its own actions."""

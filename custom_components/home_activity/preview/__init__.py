"""What the Automations page and the `preview` action share."""

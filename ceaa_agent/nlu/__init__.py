"""Natural-language understanding: the parser, and the heads that an agent's examples teach."""

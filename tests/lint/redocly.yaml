extends: [recommended-strict]
rules:
  info-license: "off"  # The project states none.

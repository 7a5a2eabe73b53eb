# The wheel of 0.1.5 lacks this row's package.
- id: session-title-llm
  disabled: true

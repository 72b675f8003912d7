extends:
  - recommended-strict
rules:
  info-license: off
  # /health and /metrics take no input.
  operation-4xx-response: off
telemetry: off

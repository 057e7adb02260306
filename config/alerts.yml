# Prometheus alert rules, for the metrics of `serve` or of `status --format prometheus`.
groups:
  - name: pickup-buffer
    rules:
      # This goes by the date and not by pickup_buffer_stale, so that it also fires when a node exporter's file is old.
      - alert: PickupBufferStale
        expr: time() - pickup_buffer_as_of_timestamp_seconds > 3 * 86400
        for: 10m
        labels:
          severity: page
        annotations:
          summary: The served figures are over two days old. Run `pickup-buffer status` to see why.

      - alert: PickupBufferRefused
        expr: pickup_buffer_refused == 1
        for: 10m
        labels:
          severity: ticket
        annotations:
          summary: The last run was refused, so an earlier date is served. Run `pickup-buffer status` to see why.

      - alert: PickupBufferReloadsFailing
        expr: increase(pickup_buffer_reload_failures_total[10m]) > 0
        for: 15m
        labels:
          severity: ticket
        annotations:
          summary: The lookup server cannot read its output folder, and keeps its last good table. See its log.

# Prometheus alert rules, for the metrics of `serve` or of `status --format prometheus`.
groups:
  - name: pickup-buffer
    rules:
      # No other rule can fire without the metrics.
      - alert: PickupBufferMetricsAbsent
        expr: absent(pickup_buffer_healthy)
        for: 15m
        labels:
          severity: page
        annotations:
          summary: Nothing reports pickup-buffer's health. Check the lookup server, or the job that runs `status`.

      # This goes by the date and not by pickup_buffer_stale, so that it also fires when a node exporter's file is old.
      # With no date to serve, the timestamp is 0.
      - alert: PickupBufferStale
        expr: time() - pickup_buffer_as_of_timestamp_seconds > 3 * 86400
        for: 10m
        labels:
          severity: page
        annotations:
          summary: The served figures are over two days old, or there are none. Run `pickup-buffer status` to see why.

      - alert: PickupBufferRefused
        expr: pickup_buffer_refused == 1
        for: 10m
        labels:
          severity: ticket
        annotations:
          summary: The last run was refused or failed. Run `pickup-buffer status` to see why.

      # A server reports this as a failing reload.
      - alert: PickupBufferUnreadable
        expr: pickup_buffer_unreadable == 1 unless pickup_buffer_reload_failing
        for: 10m
        labels:
          severity: page
        annotations:
          summary: The output folder is damaged or cannot be read. Run `pickup-buffer status` to see why.

      # The gauge holds from one refresh to the next, so this works however long --refresh is.
      - alert: PickupBufferReloadsFailing
        expr: pickup_buffer_reload_failing == 1
        for: 5m
        labels:
          severity: ticket
        annotations:
          summary: The lookup server cannot read its output folder or its overrides. Its /status says why.

      # A refusal has an alert of its own, and a KNOWN finding was already there on the date before.
      - alert: PickupBufferFindings
        expr: pickup_buffer_findings{status=~"WARNED|FORCED"} > 0
        for: 10m
        labels:
          severity: ticket
        annotations:
          summary: The check {{ $labels.check }} found something. Run `pickup-buffer status` to read it.

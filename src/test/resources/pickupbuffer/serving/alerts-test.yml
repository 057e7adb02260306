# Unit tests of config/alerts.yml, for `promtool test rules`. Time starts at 1970-01-01.
rule_files:
  - ../../../../../config/alerts.yml
evaluation_interval: 1m
tests:
  - name: a healthy server raises nothing
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 1x60}
      - {series: pickup_buffer_as_of_timestamp_seconds, values: 0x60}
      - {series: pickup_buffer_refused, values: 0x60}
      - {series: pickup_buffer_unreadable, values: 0x60}
      - {series: pickup_buffer_reload_failing, values: 0x60}
      - {series: 'pickup_buffer_findings{check="night_landings",status="KNOWN"}', values: 1x60}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 1h, exp_samples: []}

  - name: metrics that stop coming
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 1x10}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 10m, exp_samples: []}
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples: [{labels: '{alertname="PickupBufferMetricsAbsent"}', value: 1}]

  - name: a date is stale once its third day has ended
    interval: 4m
    input_series:
      - {series: pickup_buffer_healthy, values: 1x1100}
      - {series: pickup_buffer_as_of_timestamp_seconds, values: 0x1100}
    promql_expr_test:
      - {expr: *firing, eval_time: 72h, exp_samples: []}
      - {expr: *firing, eval_time: 73h, exp_samples: [{labels: '{alertname="PickupBufferStale"}', value: 1}]}

  - name: a refusal raises one alert, and not another for its finding
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 0x20}
      - {series: pickup_buffer_refused, values: 1x20}
      - {series: 'pickup_buffer_findings{check="cut_file",status="REFUSED"}', values: 1x20}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="PickupBufferRefused"}', value: 1}]}

  - name: a damaged folder, as status reports it
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 0x20}
      - {series: pickup_buffer_unreadable, values: 1x20}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="PickupBufferUnreadable"}', value: 1}]}

  - name: reloads that fail once an hour keep the alert up between them, until one works
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 0x119 1x10}
      - {series: pickup_buffer_unreadable, values: 1x119 0x10}
      - {series: pickup_buffer_reload_failing, values: 1x119 0x10}
      - {series: pickup_buffer_reload_failures_total, values: 1x59 2x70}
    promql_expr_test:
      - {expr: *firing, eval_time: 50m, exp_samples: [{labels: '{alertname="PickupBufferReloadsFailing"}', value: 1}]}
      - {expr: *firing, eval_time: 125m, exp_samples: []}

  - name: a warning is named
    interval: 1m
    input_series:
      - {series: pickup_buffer_healthy, values: 1x20}
      - {series: 'pickup_buffer_findings{check="silent_airports",status="WARNED"}', values: 1x20}
    alert_rule_test:
      - alertname: PickupBufferFindings
        eval_time: 20m
        exp_alerts:
          - exp_labels: {check: silent_airports, status: WARNED, severity: ticket}
            exp_annotations:
              summary: The check silent_airports found something. Run `pickup-buffer status` to read it.

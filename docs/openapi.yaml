openapi: 3.1.0
info:
  title: pickup-buffer lookup server
  version: "1"
  description: >-
    How many minutes after landing a driver should meet a booking. See docs/serving.md. Any call gets a 500 with an
    Error if the server itself fails.
servers:
  - url: http://127.0.0.1:8080
paths:
  /v1/lookup:
    get:
      summary: Answers one booking
      parameters:
        - {name: flight_number, in: query, schema: {type: string}, example: AA179}
        - {name: destination, in: query, required: true, schema: {type: string}, example: SFO}
        - {name: origin, in: query, schema: {type: string}, example: JFK}
        - {name: date, in: query, schema: {type: string}, example: "2024-04-03"}
      responses:
        "200":
          description: The answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
        "400":
          description: There is no destination, a parameter is unknown, or the request is malformed or too long
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "503":
          description: There is no date to serve, or the server has too many connections
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    post:
      summary: Answers up to 10,000 bookings, in order and from one table
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Booking"}}
      responses:
        "200":
          description: The answers
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Answer"}}}}
        "400":
          description: The body is not a JSON array of objects, or is nested over 20 deep
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "413":
          description: There are over 10,000 bookings, or the body is over 4 MB
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "503":
          description: There is no date to serve, or the server's connections or memory are taken up. Try again
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  /health:
    get:
      summary: Says that the server can answer, however old its figures are
      responses:
        "200":
          description: It can
          content: {application/json: {schema: {type: object, properties: {status: {type: string, enum: [ok]}}}}}
        "503":
          description: There is no date to serve, as after the only one was withdrawn
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  /status:
    get:
      summary: What `status --json` prints, for the date that this server holds
      responses:
        "200":
          description: The status, healthy or not
          content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
  /metrics:
    get:
      summary: Metrics for Prometheus
      responses:
        "200":
          description: Prometheus's text format
          content: {text/plain: {schema: {type: string}}}
components:
  schemas:
    Booking:
      type: object
      description: Names are matched as a bookings file's columns are, and other fields are ignored
      properties:
        flight_number: {type: [string, "null"]}
        origin: {type: [string, "null"]}
        destination: {type: [string, "null"]}
        date: {type: [string, "null"], description: A date or a time. An instant gives the destination's date}
    Answer:
      type: object
      description: The first four fields are the booking as it was understood. One that could not be read is masked
      properties:
        flight_number: {type: [string, "null"]}
        origin: {type: [string, "null"]}
        destination: {type: [string, "null"]}
        date: {type: string}
        recommended_minutes: {type: integer, description: "When the driver should be there, after landing"}
        source: {type: string, enum: [override, flight, route, airport, network, default]}
        measure: {type: [string, "null"], description: "The figure that was served, such as buffer_minutes"}
        note: {type: [string, "null"], description: An override's note}
        figure_minutes: {type: [integer, "null"], description: The figure before the lead and the step}
        lead_minutes: {type: [integer, "null"]}
        samples: {type: [integer, "null"], description: The used orders behind the figure}
        as_of: {type: string, format: date}
        unreadable: {type: [string, "null"], enum: [flight_number, origin, destination, date, null]}
    Status:
      type: object
      properties:
        served: {$ref: "#/components/schemas/Run"}
        age_days: {type: [integer, "null"]}
        stale: {type: boolean}
        refused: {$ref: "#/components/schemas/Run"}
        healthy: {type: boolean, description: True if there are no problems}
        problems:
          type: array
          items:
            type: object
            properties:
              kind: {type: string, enum: [unreadable, bad_overrides, nothing_published, refused, stale]}
              message: {type: string}
    Run:
      type: [object, "null"]
      properties:
        as_of: {type: string, format: date}
        run_id: {type: string, description: Empty if the run was refused before it had one}
        started_at: {type: string, format: date-time}
        findings:
          type: array
          items:
            type: object
            properties:
              check: {type: string}
              status: {type: string, enum: [REFUSED, FORCED, KNOWN, WARNED]}
              destinations: {type: array, items: {type: string}}
              message: {type: string}
    Error:
      type: object
      properties:
        error: {type: string}

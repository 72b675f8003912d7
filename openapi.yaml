openapi: 3.1.0
info:
  title: gridwalk
  version: 0.2.0
  description: >-
    Three grid puzzles: chess leapers, polyiamonds and ASCII mountains.


    A body is read by what it holds, whatever its Content-Type: JSON if it
    starts with `[` or `{`, and text otherwise.

    With curl, send a file as `--data-binary @FILE`, since `-d @FILE` strips its
    line breaks.
components:
  schemas:
    Problem:
      type: object
      required:
        - title
        - status
        - code
        - detail
        - cause
        - requestId
      properties:
        title:
          type: string
          description: The status phrase.
        status:
          type: integer
        code:
          type: string
          description: >-
            Later releases may add codes.

            - `invalid_json`: Status 400. The body starts like JSON and does not
            parse.

            - `line_breaks_lost`: Status 400. A file seems to have been sent
            with `curl -d`, which strips its line breaks.

            - `invalid_request`: Status 400. A field or option is missing,
            unknown, repeated, of the wrong type or out of range. Nothing is
            coerced.

            - `not_found`: Status 404. There is no such route.

            - `method_not_allowed`: Status 405. The route takes another method.
            The reply has `Allow`, and a curl line that works.

            - `upload_timeout`: Status 408. The body came too slowly.

            - `too_large`: Status 413. A limit was passed, and `limit` names it.

            - `unsupported_media_type`: Status 415. The body is multipart or
            compressed.

            - `expectation_failed`: Status 417. The `Expect` header is not
            `100-continue`.

            - `empty_input`: Status 422. There is no square, star or slash.

            - `unexpected_character`: Status 422. A drawing holds a character
            that does not belong in it.

            - `invalid_board`: Status 422. A board's text has any other fault,
            or there is an odd count of numbers.

            - `not_on_board`: Status 422. `from` or `to` is not a square of the
            board.

            - `not_a_polyiamond`: Status 422. A shape to identify, or a piece of
            triangles to tile with, is in several pieces.

            - `not_a_polyomino`: Status 422. A piece of squares to tile with is
            in several pieces.

            - `no_summit`: Status 422. A mountain must have one summit, and this
            has none.

            - `several_summits`: Status 422. A mountain must have one summit,
            and this has more.

            - `stray_mark`: Status 422. A slash of a mountain lies on no face.

            - `timeout`: Status 422. The solve took too long. The status is not
            503, which curl and proxies would retry.

            - `internal_error`: Status 500. The fault is gridwalk's. The log has
            it in full, under the `requestId`.

            - `busy`: Status 503. The queue, or the memory budget for bodies and
            answers, is full. The reply has `Retry-After`.
          examples:
            - invalid_json
            - line_breaks_lost
            - invalid_request
            - not_found
            - method_not_allowed
            - upload_timeout
            - too_large
            - unsupported_media_type
            - expectation_failed
            - empty_input
            - unexpected_character
            - invalid_board
            - not_on_board
            - not_a_polyiamond
            - not_a_polyomino
            - no_summit
            - several_summits
            - stray_mark
            - timeout
            - internal_error
            - busy
        detail:
          type: string
          description: What is wrong, and what to do.
        cause:
          type: string
          description: "`detail` without its advice on options, settings and tools, for a
            program that words its own."
        option:
          type: string
          description: The option that is at fault, or whose setting is the remedy.
        limit:
          type: object
          required:
            - name
            - value
            - setting
          properties:
            name:
              type: string
              description: Later releases may add codes.
              examples:
                - squares
                - triangles
                - cells
                - pixels
                - millimetres
                - scale
                - labels
                - moves
                - kinds
                - lines
                - bytes
                - headerBytes
                - characters
                - depth
                - keys
                - milliseconds
            value:
              type: number
              description: The most that is allowed. Only a scale has a fraction.
            setting:
              anyOf:
                - type: string
                - type: "null"
              description: The environment variable that sets it, or null where it is fixed.
          description: The limit that was passed, with `too_large` and `timeout`.
        line:
          type: integer
          minimum: 1
        column:
          type: integer
          minimum: 1
        pointer:
          type: string
          description: A JSON pointer (RFC 6901) into the body.
        requestId:
          type: string
          description: The `reqId` of this request in the log.
      description: A problem document (RFC 9457). If the fault has a place, it has
        `line` and `column`, `pointer`, or both.
    BatchLine:
      type: object
      required:
        - operation
      properties:
        id:
          anyOf:
            - type: string
            - type: number
          description: Any string or number. The reply repeats it.
        operation:
          enum:
            - leaper
            - polyiamond
            - descent
            - reach
            - compare
            - compound
            - mend
            - tour
            - clues
            - hint
            - identify
            - catalog
            - tile
            - challenge
            - outline
            - mountain
          type: string
          description: A subcommand's name.
        format:
          enum:
            - json
            - text
            - svg
          type: string
          description: With text or svg, the reply has that as its `output`.
        options:
          type: object
          additionalProperties: true
          description: As the library takes them.
        body:
          description: A file's text as a string, or the value of a JSON body.
      additionalProperties: false
      title: '{"operation": …, "body": …}'
    BatchReply:
      type: object
      required:
        - line
      properties:
        line:
          type: integer
          minimum: 1
          description: Its line in the request, with blank lines counted.
        id:
          anyOf:
            - type: string
            - type: number
          description: Any string or number. The reply repeats it.
        answer:
          type: object
          required:
            - warnings
            - timing
          properties:
            warnings:
              type: array
              items:
                type: object
                required:
                  - code
                  - detail
                properties:
                  code:
                    type: string
                    description: Later releases may add codes.
                    examples:
                      - duplicate_squares
                      - columns_ignored
                      - spaced_diagram
                      - blank_lines_dropped
                      - title_dropped
                      - odd_indent
                      - no_line_break
                      - pocket_dropped
                      - one_square
                      - read_as_finished
                      - numbered_from_zero
                      - zeros_are_squares
                      - numbers_ignored
                      - signs_inferred
                      - moves_ignored
                      - limit_reached
                      - level_not_reached
                      - effort_spent
                      - memory_spent
                  detail:
                    type: string
              description: What was assumed or passed over. Empty for clean input. Text ends
                with them, and a picture shows them too.
            timing:
              type: object
              required:
                - parseMs
                - solveMs
                - totalMs
              properties:
                parseMs:
                  type: number
                  description: Decoding, validating and reading the body.
                solveMs:
                  type: number
                  description: The solver alone.
                totalMs:
                  type: number
                  description: From the body's last byte to the finished result, any wait
                    included.
          additionalProperties: true
          description: What the operation's own route answers.
        output:
          type: string
          description: "With `format`: the answer as text or SVG."
        problem:
          type: object
          required:
            - title
            - status
            - code
            - detail
            - cause
            - requestId
          properties:
            title:
              type: string
              description: The status phrase.
            status:
              type: integer
            code:
              type: string
              description: >-
                Later releases may add codes.

                - `invalid_json`: Status 400. The body starts like JSON and does
                not parse.

                - `line_breaks_lost`: Status 400. A file seems to have been sent
                with `curl -d`, which strips its line breaks.

                - `invalid_request`: Status 400. A field or option is missing,
                unknown, repeated, of the wrong type or out of range. Nothing is
                coerced.

                - `not_found`: Status 404. There is no such route.

                - `method_not_allowed`: Status 405. The route takes another
                method. The reply has `Allow`, and a curl line that works.

                - `upload_timeout`: Status 408. The body came too slowly.

                - `too_large`: Status 413. A limit was passed, and `limit` names
                it.

                - `unsupported_media_type`: Status 415. The body is multipart or
                compressed.

                - `expectation_failed`: Status 417. The `Expect` header is not
                `100-continue`.

                - `empty_input`: Status 422. There is no square, star or slash.

                - `unexpected_character`: Status 422. A drawing holds a
                character that does not belong in it.

                - `invalid_board`: Status 422. A board's text has any other
                fault, or there is an odd count of numbers.

                - `not_on_board`: Status 422. `from` or `to` is not a square of
                the board.

                - `not_a_polyiamond`: Status 422. A shape to identify, or a
                piece of triangles to tile with, is in several pieces.

                - `not_a_polyomino`: Status 422. A piece of squares to tile with
                is in several pieces.

                - `no_summit`: Status 422. A mountain must have one summit, and
                this has none.

                - `several_summits`: Status 422. A mountain must have one
                summit, and this has more.

                - `stray_mark`: Status 422. A slash of a mountain lies on no
                face.

                - `timeout`: Status 422. The solve took too long. The status is
                not 503, which curl and proxies would retry.

                - `internal_error`: Status 500. The fault is gridwalk's. The log
                has it in full, under the `requestId`.

                - `busy`: Status 503. The queue, or the memory budget for bodies
                and answers, is full. The reply has `Retry-After`.
              examples:
                - invalid_json
                - line_breaks_lost
                - invalid_request
                - not_found
                - method_not_allowed
                - upload_timeout
                - too_large
                - unsupported_media_type
                - expectation_failed
                - empty_input
                - unexpected_character
                - invalid_board
                - not_on_board
                - not_a_polyiamond
                - not_a_polyomino
                - no_summit
                - several_summits
                - stray_mark
                - timeout
                - internal_error
                - busy
            detail:
              type: string
              description: What is wrong, and what to do.
            cause:
              type: string
              description: "`detail` without its advice on options, settings and tools, for a
                program that words its own."
            option:
              type: string
              description: The option that is at fault, or whose setting is the remedy.
            limit:
              type: object
              required:
                - name
                - value
                - setting
              properties:
                name:
                  type: string
                  description: Later releases may add codes.
                  examples:
                    - squares
                    - triangles
                    - cells
                    - pixels
                    - millimetres
                    - scale
                    - labels
                    - moves
                    - kinds
                    - lines
                    - bytes
                    - headerBytes
                    - characters
                    - depth
                    - keys
                    - milliseconds
                value:
                  type: number
                  description: The most that is allowed. Only a scale has a fraction.
                setting:
                  anyOf:
                    - type: string
                    - type: "null"
                  description: The environment variable that sets it, or null where it is fixed.
              description: The limit that was passed, with `too_large` and `timeout`.
            line:
              type: integer
              minimum: 1
            column:
              type: integer
              minimum: 1
            pointer:
              type: string
              description: A JSON pointer (RFC 6901) into the body.
            requestId:
              type: string
              description: The `reqId` of this request in the log.
          description: A problem document (RFC 9457). If the fault has a place, it has
            `line` and `column`, `pointer`, or both.
      description: One line of the reply, with either `answer` or `problem`.
    BoardBody:
      anyOf:
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          title: pairs
        - type: array
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
          title: x, y, x, y, …
        - type: array
          items:
            type: object
            required:
              - x
              - y
            properties:
              x:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              y:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
            additionalProperties: false
            title: '{"x": …, "y": …}'
          title: objects
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 3
            title: a row of three or more numbers
          title: equal rows of 1 and 0, or of a tour's numbers
        - type: array
          items:
            type: array
            items:
              type: boolean
            minItems: 1
            title: a row of true and false
          title: rows of true and false
        - type: array
          items:
            type: array
            items:
              type: string
              description: One character, or none.
            minItems: 1
            title: a row of characters
          title: rows of characters
        - type: array
          items:
            type: array
            items:
              anyOf:
                - type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                - type: string
                - type: "null"
            minItems: 3
            title: a row of three or more numbers and signs
          title: rows of numbers and signs
        - type: array
          items:
            type: string
          title: lines of text
        - type: string
          title: text
        - type: object
          required:
            - squares
          properties:
            squares:
              anyOf:
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: Numbers that a tour must put on these squares.
          additionalProperties: false
          title: '{"squares": …}'
        - type: object
          required:
            - board
          properties:
            board:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 3
                    title: a row of three or more numbers
                  title: equal rows of 1 and 0, or of a tour's numbers
                - type: array
                  items:
                    type: array
                    items:
                      type: boolean
                    minItems: 1
                    title: a row of true and false
                  title: rows of true and false
                - type: array
                  items:
                    type: array
                    items:
                      type: string
                      description: One character, or none.
                    minItems: 1
                    title: a row of characters
                  title: rows of characters
                - type: array
                  items:
                    type: array
                    items:
                      anyOf:
                        - type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        - type: string
                        - type: "null"
                    minItems: 3
                    title: a row of three or more numbers and signs
                  title: rows of numbers and signs
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: Numbers that a tour must put on these squares.
          additionalProperties: false
          title: '{"board": "TEXT"}'
        - type: object
          required:
            - tour
          properties:
            tour:
              anyOf:
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
          additionalProperties: false
          title: '{"tour": …}'
      description: The squares of a board in any order, or the board in any text form.
    LeaperAnswer:
      type: object
      required:
        - leaper
        - leapers
        - limitReached
        - board
        - warnings
        - timing
      properties:
        leaper:
          anyOf:
            - type: object
              required:
                - m
                - n
                - name
                - betza
              properties:
                m:
                  type: integer
                  minimum: 0
                  description: The shorter side of the leap.
                n:
                  type: integer
                  minimum: 1
                  description: The longer side.
                name:
                  anyOf:
                    - type: string
                    - type: "null"
                  description: The customary name, or null if it has none.
                betza:
                  anyOf:
                    - type: string
                    - type: "null"
                  description: The letter in Betza's notation, or null if it has none.
            - type: "null"
          description: The first of `leapers`, or null where none covers the board.
        leapers:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
          description: Ordered by m² + n², then by m.
        limitReached:
          type: boolean
          description: The search ended at `limit`. When false, the list is complete.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    StarMapBody:
      anyOf:
        - type: object
          required:
            - map
          properties:
            map:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
          additionalProperties: false
          title: '{"map": …}'
        - type: array
          items:
            type: string
          title: lines of text
        - type: string
          title: text
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          title: cells
        - type: object
          required:
            - cells
          properties:
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              title: cells
          additionalProperties: false
          title: '{"cells": …}'
      description: "A string is read as a text file is. A list of rows is the exact
        grid: no row of it is dropped. Cells count from [1,1], which points up."
    PolyiamondAnswer:
      type: object
      required:
        - simplyConnected
        - polyiamond
        - triangleCount
        - pieceCount
        - holeCount
        - perimeter
        - firstHole
        - firstDetached
        - warnings
        - timing
      properties:
        simplyConnected:
          type: boolean
          description: One piece and no hole. It is the first line of the text.
        polyiamond:
          type: boolean
          description: One piece.
        triangleCount:
          type: integer
          minimum: 0
          description: Stars in the map.
        pieceCount:
          type: integer
          minimum: 0
          description: Groups of triangles joined by edges.
        holeCount:
          type: integer
          minimum: 0
          description: Groups of empty triangles, joined by edges, that do not reach the
            outside. Touching it at a corner does not count.
        perimeter:
          type: integer
          minimum: 0
          description: Edges with a triangle on one side only.
        firstHole:
          anyOf:
            - type: object
              required:
                - line
                - column
              properties:
                line:
                  type: integer
                  minimum: 1
                column:
                  type: integer
                  minimum: 1
              description: Counted from 1 in the text as it was sent; in a JSON `map`, within
                that map.
            - type: "null"
          description: The first triangle in a hole, in reading order, or null if there is
            none.
        firstDetached:
          anyOf:
            - type: object
              required:
                - line
                - column
              properties:
                line:
                  type: integer
                  minimum: 1
                column:
                  type: integer
                  minimum: 1
              description: Counted from 1 in the text as it was sent; in a JSON `map`, within
                that map.
            - type: "null"
          description: The first triangle outside the first piece, in reading order, or
            null if there is none.
        pieces:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              title: "[x, y]"
          description: "With `include=cells`: on the grid as read, top-left [1,1], all in
            reading order."
        holes:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              title: "[x, y]"
          description: "With `include=cells`: on the grid as read, top-left [1,1], all in
            reading order."
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    MapBody:
      anyOf:
        - type: object
          required:
            - map
          properties:
            map:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
          additionalProperties: false
          title: '{"map": …}'
        - type: array
          items:
            type: string
          title: lines of text
        - type: string
          title: text
      description: "A string is read as a text file is. A list of rows is the exact
        grid: no row of it is dropped."
    DescentAnswer:
      type: object
      required:
        - face
        - direction
        - steepCount
        - length
        - averageSteepness
        - route
        - profile
        - ties
        - summit
        - faces
        - warnings
        - timing
      properties:
        face:
          type: integer
          minimum: 1
          maximum: 4
          description: 1 NW, 2 NE, 3 SW, 4 SE.
        direction:
          enum:
            - NW
            - NE
            - SW
            - SE
        steepCount:
          type: integer
          minimum: 0
          description: Steep steps, the summit's included.
        length:
          type: integer
          minimum: 0
          description: All steps, the summit's included.
        averageSteepness:
          type: number
          description: steepCount ÷ length.
        route:
          type: string
          description: "From the summit down: `/` is steep and `_` is flat."
        profile:
          type: array
          items:
            type: string
          description: "The face from the side: top row first, foot on the left, rising a
            row after each `/`."
        ties:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 4
            description: 1 NW, 2 NE, 3 SW, 4 SE.
          description: The other faces that are exactly as steep, ascending.
        summit:
          type: object
          required:
            - line
            - column
          properties:
            line:
              type: integer
              minimum: 1
            column:
              type: integer
              minimum: 1
          description: Its top-left character, counted from 1 in the map as it was sent.
        faces:
          type: array
          items:
            type: object
            required:
              - face
              - direction
              - steepCount
              - length
              - averageSteepness
              - route
            properties:
              face:
                type: integer
                minimum: 1
                maximum: 4
                description: 1 NW, 2 NE, 3 SW, 4 SE.
              direction:
                enum:
                  - NW
                  - NE
                  - SW
                  - SE
              steepCount:
                type: integer
                minimum: 0
                description: Steep steps, the summit's included.
              length:
                type: integer
                minimum: 0
                description: All steps, the summit's included.
              averageSteepness:
                type: number
                description: steepCount ÷ length.
              route:
                type: string
                description: "From the summit down: `/` is steep and `_` is flat."
          minItems: 4
          maxItems: 4
          description: "Easiest first: the least steep, then the shorter, then the higher
            number. The first one's fields are repeated beside this list."
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    ReachAnswer:
      type: object
      required:
        - name
        - covers
        - regionCount
        - deadCount
        - colourBound
        - oneWay
        - leaps
        - from
        - reachedCount
        - maxMoves
        - board
        - warnings
        - timing
      properties:
        name:
          type: string
          description: The name that the request gave or used, or else its customary name,
            or its parts joined by +.
        covers:
          type: boolean
          description: The piece can get from any square to every other.
        regionCount:
          type: integer
          minimum: 0
          description: Largest sets of squares in which the piece can go from any to any
            other.
        deadCount:
          type: integer
          minimum: 0
          description: Squares with no move out. Each is a region.
        colourBound:
          type: boolean
          description: Every leap has m + n even.
        oneWay:
          type: boolean
          description: Some move on this board cannot be taken straight back.
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
              - range
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
              range:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: "How often the leap is repeated in a line: 1 for a leap, or null
                  for no limit. A rider stops at the first place with no
                  square."
              directions:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
                description: "Where it is not the whole leap: the ways that it goes, as [right,
                  forward]."
              lame:
                type: boolean
                description: Where true, a place with no square on the way blocks the leap.
          description: The piece as it was read, shortest leap first.
        from:
          type: array
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
          minItems: 2
          maxItems: 2
          title: "[x, y]"
        reachedCount:
          type: integer
          minimum: 0
          description: Squares reached, `from` included.
        maxMoves:
          type: integer
          minimum: 0
          description: Moves to the farthest square reached.
        path:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
            - type: "null"
          description: "With `to`: a shortest path with both ends, or null if there is
            none."
        distances:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 3
            maxItems: 3
            title: "[x, y, moves]"
          description: "With `include=distances`: by y, then x."
        regions:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              title: "[x, y]"
          description: "With `include=regions`: the largest first, each by y and then x."
        moves:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              title: "[x, y]"
            minItems: 2
            maxItems: 2
            title: "[from, to]"
          description: "With `include=moves`: every single leap from one square to another."
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    CompareAnswer:
      type: object
      required:
        - pieces
        - board
        - warnings
        - timing
      properties:
        pieces:
          type: array
          items:
            type: object
            required:
              - name
              - covers
              - regionCount
              - deadCount
              - colourBound
              - oneWay
              - leaps
              - mobility
              - diameter
              - farthest
            properties:
              name:
                type: string
                description: The name that the request gave or used, or else its customary name,
                  or its parts joined by +.
              covers:
                type: boolean
                description: The piece can get from any square to every other.
              regionCount:
                type: integer
                minimum: 0
                description: Largest sets of squares in which the piece can go from any to any
                  other.
              deadCount:
                type: integer
                minimum: 0
                description: Squares with no move out. Each is a region.
              colourBound:
                type: boolean
                description: Every leap has m + n even.
              oneWay:
                type: boolean
                description: Some move on this board cannot be taken straight back.
              leaps:
                type: array
                items:
                  type: object
                  required:
                    - m
                    - n
                    - name
                    - betza
                    - range
                  properties:
                    m:
                      type: integer
                      minimum: 0
                      description: The shorter side of the leap.
                    n:
                      type: integer
                      minimum: 1
                      description: The longer side.
                    name:
                      anyOf:
                        - type: string
                        - type: "null"
                      description: The customary name, or null if it has none.
                    betza:
                      anyOf:
                        - type: string
                        - type: "null"
                      description: The letter in Betza's notation, or null if it has none.
                    range:
                      anyOf:
                        - type: integer
                          minimum: 1
                        - type: "null"
                      description: "How often the leap is repeated in a line: 1 for a leap, or null
                        for no limit. A rider stops at the first place with no
                        square."
                    directions:
                      type: array
                      items:
                        type: array
                        items:
                          type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        minItems: 2
                        maxItems: 2
                        title: "[x, y]"
                      description: "Where it is not the whole leap: the ways that it goes, as [right,
                        forward]."
                    lame:
                      type: boolean
                      description: Where true, a place with no square on the way blocks the leap.
                description: The piece as it was read, shortest leap first.
              mobility:
                type: object
                required:
                  - min
                  - mean
                  - max
                properties:
                  min:
                    type: integer
                    minimum: 0
                    description: On the worst square.
                  mean:
                    type: number
                  max:
                    type: integer
                    minimum: 0
                    description: On the best square.
                description: How many squares are one move away.
              diameter:
                type: integer
                minimum: 0
                description: The most moves from one square to another of its region, or 0 where
                  no region has two squares.
              farthest:
                anyOf:
                  - type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    minItems: 2
                    maxItems: 2
                  - type: "null"
                description: The second square is that far from the first. Null where no region
                  has two squares.
          description: In the order given.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    CompoundAnswer:
      type: object
      required:
        - leaps
        - minimal
        - board
        - warnings
        - timing
      properties:
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
          minItems: 1
          description: Leaps that together cover the board, shortest first.
        minimal:
          type: boolean
          description: It is proved that no fewer leaps will do.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    MendAnswer:
      type: object
      required:
        - added
        - minimal
        - regionCount
        - name
        - leaps
        - board
        - warnings
        - timing
      properties:
        added:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
            - type: "null"
          description: The squares to add, by y and then x. It is empty if the piece
            covers the board already, and null if no squares would do.
        minimal:
          type: boolean
          description: It is proved that no fewer squares will do. Otherwise a warning
            says whether more `effort` would prove it, and still no added square
            can be dropped.
        fen:
          anyOf:
            - type: string
            - type: "null"
          description: "With `include=fen`: the mended board, or null if no squares would
            do."
        regionCount:
          type: integer
          minimum: 0
          description: The piece's regions before the board is mended.
        name:
          type: string
          description: The name that the request gave or used, or else its customary name,
            or its parts joined by +.
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
              - range
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
              range:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: "How often the leap is repeated in a line: 1 for a leap, or null
                  for no limit. A rider stops at the first place with no
                  square."
              directions:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
                description: "Where it is not the whole leap: the ways that it goes, as [right,
                  forward]."
              lame:
                type: boolean
                description: Where true, a place with no square on the way blocks the leap.
          description: The piece as it was read, shortest leap first.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    TourAnswer:
      type: object
      required:
        - exists
        - reason
        - tour
        - clueCount
        - name
        - leaps
        - board
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_squares`: A closed tour needs three squares.

                    - `disconnected`: The piece cannot get from the largest
                    region to these squares.

                    - `dead_ends`: More squares have only one move than there
                    are free ends.

                    - `colour_imbalance`: The piece changes colour at every
                    move, and the colours are too unequal, or an end or a clue
                    is on the wrong one.

                    - `cut_square`: Without this square the board falls apart.

                    - `too_few_moves`: These squares need more moves than their
                    neighbours can give.

                    - `forced_moves`: The moves of squares that have only two
                    lead to a contradiction.

                    - `separate_loops`: Every way to give each square two moves
                    makes several loops, as for a knight on 4 × 50.

                    - `clues_too_far`: These two successive clues, in order, are
                    more moves apart than their numbers differ by.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_squares
                    - disconnected
                    - dead_ends
                    - colour_imbalance
                    - cut_square
                    - too_few_moves
                    - forced_moves
                    - separate_loops
                    - clues_too_far
                    - exhausted
                detail:
                  type: string
                squares:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "The squares at fault, if any are: the first 100,000, by y and then
                    x. Two clues are in the order of the tour."
                confined:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "With `separate_loops`: some squares that have moves to only as
                    many others, if that is the cause."
            - type: "null"
          description: Why there is no tour, where `exists` is false.
        tour:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
            - type: "null"
          description: Each square once, in order. Null unless `exists` is true.
        tours:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              minItems: 2
              maxItems: 2
              title: "[x, y]"
          description: "With `limit` above 1: up to that many different tours, starting
            with `tour`. A shorter list holds every tour, unless a warning says
            that the search stopped early."
        tourCount:
          anyOf:
            - type: string
              pattern: ^[0-9]+$
            - type: "null"
          description: "With `count`: an open tour counts once for each direction that
            meets `from` and `to`, and a closed one once. With clues, each way
            to number the board counts. Null where the search stopped early."
        clueCount:
          type: integer
          minimum: 0
          description: The numbers that stood on the board.
        name:
          type: string
          description: The name that the request gave or used, or else its customary name,
            or its parts joined by +.
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
              - range
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
              range:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: "How often the leap is repeated in a line: 1 for a leap, or null
                  for no limit. A rider stops at the first place with no
                  square."
              directions:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
                description: "Where it is not the whole leap: the ways that it goes, as [right,
                  forward]."
              lame:
                type: boolean
                description: Where true, a place with no square on the way blocks the leap.
          description: The piece as it was read, shortest leap first.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    CluesAnswer:
      type: object
      required:
        - exists
        - reason
        - tour
        - clues
        - grade
        - minimal
        - name
        - leaps
        - board
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_squares`: A closed tour needs three squares.

                    - `disconnected`: The piece cannot get from the largest
                    region to these squares.

                    - `dead_ends`: More squares have only one move than there
                    are free ends.

                    - `colour_imbalance`: The piece changes colour at every
                    move, and the colours are too unequal, or an end or a clue
                    is on the wrong one.

                    - `cut_square`: Without this square the board falls apart.

                    - `too_few_moves`: These squares need more moves than their
                    neighbours can give.

                    - `forced_moves`: The moves of squares that have only two
                    lead to a contradiction.

                    - `separate_loops`: Every way to give each square two moves
                    makes several loops, as for a knight on 4 × 50.

                    - `clues_too_far`: These two successive clues, in order, are
                    more moves apart than their numbers differ by.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_squares
                    - disconnected
                    - dead_ends
                    - colour_imbalance
                    - cut_square
                    - too_few_moves
                    - forced_moves
                    - separate_loops
                    - clues_too_far
                    - exhausted
                detail:
                  type: string
                squares:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "The squares at fault, if any are: the first 100,000, by y and then
                    x. Two clues are in the order of the tour."
                confined:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "With `separate_loops`: some squares that have moves to only as
                    many others, if that is the cause."
            - type: "null"
          description: Why there is no tour, where `exists` is false.
        tour:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
            - type: "null"
          description: Each square once, in order. Null unless `exists` is true.
        clues:
          anyOf:
            - type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
            - type: "null"
          description: The numbers to give, in order, with the first and the last. They
            leave `tour` the only solution, and are null without one. Numbers on
            the board are obeyed, but need not stay as clues.
        grade:
          anyOf:
            - enum:
                - easy
                - medium
                - hard
                - expert
              type: string
            - type: "null"
          description: The lowest level whose rules, with those of easier levels, fill the
            puzzle in. Null if none does.
        minimal:
          type: boolean
          description: It is proved that no other clue, or symmetric pair, can go at this
            level.
        name:
          type: string
          description: The name that the request gave or used, or else its customary name,
            or its parts joined by +.
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
              - range
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
              range:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: "How often the leap is repeated in a line: 1 for a leap, or null
                  for no limit. A rider stops at the first place with no
                  square."
              directions:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
                description: "Where it is not the whole leap: the ways that it goes, as [right,
                  forward]."
              lame:
                type: boolean
                description: Where true, a place with no square on the way blocks the leap.
          description: The piece as it was read, shortest leap first.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    PuzzleBody:
      anyOf:
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          title: pairs
        - type: array
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
          title: x, y, x, y, …
        - type: array
          items:
            type: object
            required:
              - x
              - y
            properties:
              x:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              y:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
            additionalProperties: false
            title: '{"x": …, "y": …}'
          title: objects
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 3
            title: a row of three or more numbers
          title: equal rows of 1 and 0, or of a tour's numbers
        - type: array
          items:
            type: array
            items:
              type: boolean
            minItems: 1
            title: a row of true and false
          title: rows of true and false
        - type: array
          items:
            type: array
            items:
              type: string
              description: One character, or none.
            minItems: 1
            title: a row of characters
          title: rows of characters
        - type: array
          items:
            type: array
            items:
              anyOf:
                - type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                - type: string
                - type: "null"
            minItems: 3
            title: a row of three or more numbers and signs
          title: rows of numbers and signs
        - type: array
          items:
            type: string
          title: lines of text
        - type: string
          title: text
        - type: object
          required:
            - squares
          properties:
            squares:
              anyOf:
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: Numbers that a tour must put on these squares.
          additionalProperties: false
          title: '{"squares": …}'
        - type: object
          required:
            - tour
          properties:
            tour:
              anyOf:
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
          additionalProperties: false
          title: '{"tour": …}'
        - type: object
          required:
            - board
          properties:
            board:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 3
                    title: a row of three or more numbers
                  title: equal rows of 1 and 0, or of a tour's numbers
                - type: array
                  items:
                    type: array
                    items:
                      type: boolean
                    minItems: 1
                    title: a row of true and false
                  title: rows of true and false
                - type: array
                  items:
                    type: array
                    items:
                      type: string
                      description: One character, or none.
                    minItems: 1
                    title: a row of characters
                  title: rows of characters
                - type: array
                  items:
                    type: array
                    items:
                      anyOf:
                        - type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        - type: string
                        - type: "null"
                    minItems: 3
                    title: a row of three or more numbers and signs
                  title: rows of numbers and signs
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: Numbers that a tour must put on these squares.
            attempt:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 3
                    title: a row of three or more numbers
                  title: equal rows of 1 and 0, or of a tour's numbers
                - type: array
                  items:
                    type: array
                    items:
                      type: boolean
                    minItems: 1
                    title: a row of true and false
                  title: rows of true and false
                - type: array
                  items:
                    type: array
                    items:
                      type: string
                      description: One character, or none.
                    minItems: 1
                    title: a row of characters
                  title: rows of characters
                - type: array
                  items:
                    type: array
                    items:
                      anyOf:
                        - type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        - type: string
                        - type: "null"
                    minItems: 3
                    title: a row of three or more numbers and signs
                  title: rows of numbers and signs
          additionalProperties: false
          title: '{"board": "TEXT"}'
      description: A numbered board. Beside `board`, `attempt` is the solver's work so
        far, as a text or rows of the same shape.
    HintAnswer:
      type: object
      required:
        - exists
        - reason
        - unique
        - ambiguous
        - grade
        - mistakes
        - steps
        - name
        - leaps
        - board
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_squares`: A closed tour needs three squares.

                    - `disconnected`: The piece cannot get from the largest
                    region to these squares.

                    - `dead_ends`: More squares have only one move than there
                    are free ends.

                    - `colour_imbalance`: The piece changes colour at every
                    move, and the colours are too unequal, or an end or a clue
                    is on the wrong one.

                    - `cut_square`: Without this square the board falls apart.

                    - `too_few_moves`: These squares need more moves than their
                    neighbours can give.

                    - `forced_moves`: The moves of squares that have only two
                    lead to a contradiction.

                    - `separate_loops`: Every way to give each square two moves
                    makes several loops, as for a knight on 4 × 50.

                    - `clues_too_far`: These two successive clues, in order, are
                    more moves apart than their numbers differ by.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_squares
                    - disconnected
                    - dead_ends
                    - colour_imbalance
                    - cut_square
                    - too_few_moves
                    - forced_moves
                    - separate_loops
                    - clues_too_far
                    - exhausted
                detail:
                  type: string
                squares:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "The squares at fault, if any are: the first 100,000, by y and then
                    x. Two clues are in the order of the tour."
                confined:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: "With `separate_loops`: some squares that have moves to only as
                    many others, if that is the cause."
            - type: "null"
          description: Why there is no tour, where `exists` is false.
        unique:
          anyOf:
            - type: boolean
            - type: "null"
          description: The puzzle has just one solution. Only then is there a grade, a
            mistake or a step. Null if undecided.
        ambiguous:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          description: Where there are several solutions, the squares on which two of them
            differ.
        grade:
          anyOf:
            - enum:
                - easy
                - medium
                - hard
                - expert
              type: string
            - type: "null"
          description: The lowest level whose rules, with those of easier levels, fill the
            puzzle in. Null if none does.
        mistakes:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 3
            maxItems: 3
            title: "[x, y, number]"
          description: The attempt's numbers that are not the solution's.
        steps:
          type: array
          items:
            type: object
            required:
              - rule
              - number
              - square
              - detail
            properties:
              rule:
                type: string
                description: >-
                  Later releases may add codes.

                  - `next_to`: Easy. This is the only empty square one move from
                  the placed numbers before and after this one.

                  - `two_ways`: Medium. The square has just two ways in and out,
                  and one is a placed number that lacks only this neighbour. A
                  way is an empty square, or a placed number that lacks a
                  neighbour. An open tour's ends must be placed.

                  - `short_gap`: Medium. The number is in a gap of two to four
                  missing ones, and every route across puts it here.

                  - `only_square`: Hard. Propagation leaves the number one
                  square.

                  - `only_number`: Hard. Propagation leaves the square one
                  number.

                  - `suppose`: Expert. Propagation places it once some
                  suppositions are ruled out. Each is one number on one square,
                  from which propagation reaches a contradiction.
                examples:
                  - next_to
                  - two_ways
                  - short_gap
                  - only_square
                  - only_number
                  - suppose
              number:
                type: integer
                minimum: 1
              square:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              detail:
                type: string
                description: The reason, which a person can check on the board.
          description: The next steps, from the clues and the right part of the attempt.
        name:
          type: string
          description: The name that the request gave or used, or else its customary name,
            or its parts joined by +.
        leaps:
          type: array
          items:
            type: object
            required:
              - m
              - n
              - name
              - betza
              - range
            properties:
              m:
                type: integer
                minimum: 0
                description: The shorter side of the leap.
              n:
                type: integer
                minimum: 1
                description: The longer side.
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: The customary name, or null if it has none.
              betza:
                anyOf:
                  - type: string
                  - type: "null"
                description: The letter in Betza's notation, or null if it has none.
              range:
                anyOf:
                  - type: integer
                    minimum: 1
                  - type: "null"
                description: "How often the leap is repeated in a line: 1 for a leap, or null
                  for no limit. A rider stops at the first place with no
                  square."
              directions:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
                description: "Where it is not the whole leap: the ways that it goes, as [right,
                  forward]."
              lame:
                type: boolean
                description: Where true, a place with no square on the way blocks the leap.
          description: The piece as it was read, shortest leap first.
        board:
          type: object
          required:
            - squareCount
            - width
            - height
            - form
            - yAxis
          properties:
            squareCount:
              type: integer
              minimum: 0
              description: Distinct squares.
            width:
              type: integer
              minimum: 0
              description: Of the bounding box.
            height:
              type: integer
              minimum: 0
              description: Of the bounding box.
            form:
              enum:
                - json
                - fen
                - algebraic
                - table
                - diagram
                - pairs
                - size
                - numbered
            yAxis:
              enum:
                - up
                - down
              description: The way y grows when the board is drawn.
            squares:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              description: "With `include=cells`: ordered by y, then x."
            clues:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 3
                maxItems: 3
                title: "[x, y, number]"
              description: "With `include=cells`: the numbers on a numbered board, in order."
            fen:
              type: string
              description: "With `include=fen`: the empty board as it is pictured, with * for
                no square."
          description: How the input was read.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    IdentifyAnswer:
      type: object
      required:
        - name
        - canonical
        - triangleCount
        - symmetryCount
        - chiral
        - warnings
        - timing
      properties:
        name:
          anyOf:
            - type: string
            - type: "null"
          description: For the 22 shapes of up to six triangles, the name in David
            Goodger's Polyform Puzzler. Otherwise null.
        canonical:
          type: array
          items:
            type: string
          description: A star map as rows, the same for all 12 rotations and reflections.
            Use it as a key.
        triangleCount:
          type: integer
          minimum: 0
          description: Stars in the map.
        symmetryCount:
          type: integer
          minimum: 0
          description: How many of the 12 rotations and reflections leave the shape as it
            is.
        chiral:
          type: boolean
          description: No rotation turns the shape into its mirror image.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    CatalogAnswer:
      type: object
      required:
        - shapeCount
        - shapes
        - warnings
        - timing
      properties:
        shapeCount:
          type: integer
          minimum: 0
          description: All shapes of this size and kind, on every page.
        shapes:
          type: array
          items:
            type: object
            required:
              - map
              - name
            properties:
              map:
                type: array
                items:
                  type: string
              name:
                anyOf:
                  - type: string
                  - type: "null"
                description: For the 22 shapes of up to six triangles, the name in David
                  Goodger's Polyform Puzzler. Otherwise null.
          description: This page, in an order that holds within a release.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    TileBody:
      anyOf:
        - type: object
          required:
            - map
          properties:
            map:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: 1
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: cells
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: 1
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"map": …, "pieces": …}'
        - type: object
          required:
            - cells
          properties:
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: 1
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              title: cells
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: 1
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"cells": …, "pieces": …}'
        - type: array
          items:
            type: string
          title: lines of text
        - type: string
          title: text
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          title: cells
      description: The outline as any star map, in which ? may stay empty and a group
        of one digit is a piece that is laid already.
    TileAnswer:
      type: object
      required:
        - exists
        - reason
        - triangleCount
        - tilings
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_triangles`: The pieces have fewer triangles than
                    the outline.

                    - `too_few_squares`: The pieces have fewer squares than the
                    outline.

                    - `too_many_triangles`: The pieces have more triangles than
                    the tray.

                    - `too_many_squares`: The pieces have more squares than the
                    tray.

                    - `sizes_do_not_add_up`: No choice of pieces has the area of
                    the outline, or of one of its regions.

                    - `direction_imbalance`: The pieces cannot make up the
                    difference between the triangles that point up and down.

                    - `colour_imbalance`: The pieces cannot make up the
                    difference between the two colours of a chequered outline.

                    - `piece_does_not_fit`: Every piece is needed, and one fits
                    nowhere. `piece` is its map.

                    - `uncovered_triangle`: No piece fits over some triangle.

                    - `uncovered_square`: No piece fits over some square.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_triangles
                    - too_few_squares
                    - too_many_triangles
                    - too_many_squares
                    - sizes_do_not_add_up
                    - direction_imbalance
                    - colour_imbalance
                    - piece_does_not_fit
                    - uncovered_triangle
                    - uncovered_square
                    - exhausted
                detail:
                  type: string
                piece:
                  type: array
                  items:
                    type: string
                  description: The map of a piece that fits nowhere.
            - type: "null"
          description: Why there is no tiling, where `exists` is false.
        triangleCount:
          type: integer
          minimum: 0
          description: In the outline.
        tilings:
          type: array
          items:
            type: array
            items:
              type: object
              required:
                - name
                - kind
                - cells
              properties:
                name:
                  anyOf:
                    - type: string
                    - type: "null"
                  description: Null for a shape that has no name.
                kind:
                  type: integer
                  minimum: 1
                  description: Numbers the shapes from 1, and gives the colour in a picture.
                cells:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: On the grid as read, so a size or FEN counts its rows upward.
            description: Its pieces. Every copy of one shape has the same `kind`.
          description: Up to `limit`, after the first `offset`, and no two the same under
            a symmetry. A list or count that the effort cut short has the
            warning `effort_spent`.
        tilingCount:
          anyOf:
            - type: string
              pattern: ^[0-9]+$
            - type: "null"
          description: "With `count`: every tiling. Copies of a shape are not told apart.
            Null where the search stopped early."
        distinctCount:
          anyOf:
            - type: string
              pattern: ^[0-9]+$
            - type: "null"
          description: "With `count`: those that a rotation or reflection of the outline
            turns into each other count as one. A reflection counts only where
            the pieces, with their copies and `flips`, are their own mirror
            image as a set. Null for a `part`. Null where the search stopped
            early."
        part:
          type: object
          required:
            - index
            - count
            - question
          properties:
            index:
              type: integer
              minimum: 0
              description: Which part this is, from 1.
            count:
              type: integer
              minimum: 0
              description: How many parts there are.
            question:
              type: string
              description: A digest of the outline, the pieces and the way that the count is
                split. Parts add up only if theirs are the same.
          description: "With `part`: the part that was counted."
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    OutlineBody:
      anyOf:
        - type: object
          required:
            - map
          properties:
            map:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 3
                    title: a row of three or more numbers
                  title: equal rows of 1 and 0, or of a tour's numbers
                - type: array
                  items:
                    type: array
                    items:
                      type: boolean
                    minItems: 1
                    title: a row of true and false
                  title: rows of true and false
                - type: array
                  items:
                    type: array
                    items:
                      type: string
                      description: One character, or none.
                    minItems: 1
                    title: a row of characters
                  title: rows of characters
                - type: array
                  items:
                    type: array
                    items:
                      anyOf:
                        - type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        - type: string
                        - type: "null"
                    minItems: 3
                    title: a row of three or more numbers and signs
                  title: rows of numbers and signs
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: -1000000000
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"map": …, "pieces": …}'
        - type: object
          required:
            - cells
          properties:
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                minItems: 2
                maxItems: 2
                title: "[x, y]"
              title: cells
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: -1000000000
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"cells": …, "pieces": …}'
        - type: object
          required:
            - board
          properties:
            board:
              anyOf:
                - type: string
                  title: text
                - type: array
                  items:
                    type: string
                  title: lines of text
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 3
                    title: a row of three or more numbers
                  title: equal rows of 1 and 0, or of a tour's numbers
                - type: array
                  items:
                    type: array
                    items:
                      type: boolean
                    minItems: 1
                    title: a row of true and false
                  title: rows of true and false
                - type: array
                  items:
                    type: array
                    items:
                      type: string
                      description: One character, or none.
                    minItems: 1
                    title: a row of characters
                  title: rows of characters
                - type: array
                  items:
                    type: array
                    items:
                      anyOf:
                        - type: integer
                          minimum: -1000000000
                          maximum: 1000000000
                        - type: string
                        - type: "null"
                    minItems: 3
                    title: a row of three or more numbers and signs
                  title: rows of numbers and signs
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: -1000000000
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"board": …, "pieces": …}'
        - type: object
          required:
            - squares
          properties:
            squares:
              anyOf:
                - type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  title: pairs
                - type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  title: x, y, x, y, …
                - type: array
                  items:
                    type: object
                    required:
                      - x
                      - y
                    properties:
                      x:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      y:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                    additionalProperties: false
                    title: '{"x": …, "y": …}'
                  title: objects
            pieces:
              type: array
              items:
                type: object
                required:
                  - map
                properties:
                  map:
                    anyOf:
                      - type: string
                        title: text
                      - type: array
                        items:
                          type: string
                        title: lines of text
                      - type: array
                        items:
                          type: array
                          items:
                            type: integer
                            minimum: -1000000000
                            maximum: 1000000000
                          minItems: 2
                          maxItems: 2
                          title: "[x, y]"
                        title: cells
                  name:
                    anyOf:
                      - type: string
                        minLength: 1
                        maxLength: 100
                      - type: "null"
                  copies:
                    anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 1000000000
                      - enum:
                          - any
                        type: string
                    description: By default 1. With 0, the shape is left out of the sets that are
                      named.
                  flips:
                    type: boolean
                    description: Whether it may be turned over. By default it may.
                additionalProperties: false
                title: '{"map": SHAPE}'
              description: Shapes of your own.
            placed:
              type: array
              items:
                type: object
                required:
                  - cells
                properties:
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    title: cells
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                  kind:
                    type: integer
                additionalProperties: false
                title: '{"cells": …}'
              description: Pieces that are laid already, such as those of an earlier answer.
                Only their cells are read.
          additionalProperties: false
          title: '{"squares": …, "pieces": …}'
        - type: string
          title: text
        - type: array
          items:
            type: string
          title: lines of text
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          title: pairs
        - type: array
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
          title: x, y, x, y, …
        - type: array
          items:
            type: object
            required:
              - x
              - y
            properties:
              x:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
              y:
                type: integer
                minimum: -1000000000
                maximum: 1000000000
            additionalProperties: false
            title: '{"x": …, "y": …}'
          title: objects
        - type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 3
            title: a row of three or more numbers
          title: equal rows of 1 and 0, or of a tour's numbers
        - type: array
          items:
            type: array
            items:
              type: boolean
            minItems: 1
            title: a row of true and false
          title: rows of true and false
        - type: array
          items:
            type: array
            items:
              type: string
              description: One character, or none.
            minItems: 1
            title: a row of characters
          title: rows of characters
        - type: array
          items:
            type: array
            items:
              anyOf:
                - type: integer
                  minimum: -1000000000
                  maximum: 1000000000
                - type: string
                - type: "null"
            minItems: 3
            title: a row of three or more numbers and signs
          title: rows of numbers and signs
      description: "The outline as any board, or as a drawing in # or *, in which ?
        may stay empty and a group of one digit is a piece that is laid
        already."
    PolyominoTileAnswer:
      type: object
      required:
        - exists
        - reason
        - squareCount
        - tilings
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_triangles`: The pieces have fewer triangles than
                    the outline.

                    - `too_few_squares`: The pieces have fewer squares than the
                    outline.

                    - `too_many_triangles`: The pieces have more triangles than
                    the tray.

                    - `too_many_squares`: The pieces have more squares than the
                    tray.

                    - `sizes_do_not_add_up`: No choice of pieces has the area of
                    the outline, or of one of its regions.

                    - `direction_imbalance`: The pieces cannot make up the
                    difference between the triangles that point up and down.

                    - `colour_imbalance`: The pieces cannot make up the
                    difference between the two colours of a chequered outline.

                    - `piece_does_not_fit`: Every piece is needed, and one fits
                    nowhere. `piece` is its map.

                    - `uncovered_triangle`: No piece fits over some triangle.

                    - `uncovered_square`: No piece fits over some square.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_triangles
                    - too_few_squares
                    - too_many_triangles
                    - too_many_squares
                    - sizes_do_not_add_up
                    - direction_imbalance
                    - colour_imbalance
                    - piece_does_not_fit
                    - uncovered_triangle
                    - uncovered_square
                    - exhausted
                detail:
                  type: string
                piece:
                  type: array
                  items:
                    type: string
                  description: The map of a piece that fits nowhere.
            - type: "null"
          description: Why there is no tiling, where `exists` is false.
        squareCount:
          type: integer
          minimum: 0
          description: In the outline.
        tilings:
          type: array
          items:
            type: array
            items:
              type: object
              required:
                - name
                - kind
                - cells
              properties:
                name:
                  anyOf:
                    - type: string
                    - type: "null"
                  description: Null for a shape that has no name.
                kind:
                  type: integer
                  minimum: 1
                  description: Numbers the shapes from 1, and gives the colour in a picture.
                cells:
                  type: array
                  items:
                    type: array
                    items:
                      type: integer
                      minimum: -1000000000
                      maximum: 1000000000
                    minItems: 2
                    maxItems: 2
                    title: "[x, y]"
                  description: On the grid as read, so a size or FEN counts its rows upward.
            description: Its pieces. Every copy of one shape has the same `kind`.
          description: Up to `limit`, after the first `offset`, and no two the same under
            a symmetry. A list or count that the effort cut short has the
            warning `effort_spent`.
        tilingCount:
          anyOf:
            - type: string
              pattern: ^[0-9]+$
            - type: "null"
          description: "With `count`: every tiling. Copies of a shape are not told apart.
            Null where the search stopped early."
        distinctCount:
          anyOf:
            - type: string
              pattern: ^[0-9]+$
            - type: "null"
          description: "With `count`: those that a rotation or reflection of the outline
            turns into each other count as one. A reflection counts only where
            the pieces, with their copies and `flips`, are their own mirror
            image as a set. Null for a `part`. Null where the search stopped
            early."
        part:
          type: object
          required:
            - index
            - count
            - question
          properties:
            index:
              type: integer
              minimum: 0
              description: Which part this is, from 1.
            count:
              type: integer
              minimum: 0
              description: How many parts there are.
            question:
              type: string
              description: A digest of the outline, the pieces and the way that the count is
                split. Parts add up only if theirs are the same.
          description: "With `part`: the part that was counted."
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    ChallengeAnswer:
      type: object
      required:
        - exists
        - reason
        - tiling
        - placed
        - minimal
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_triangles`: The pieces have fewer triangles than
                    the outline.

                    - `too_few_squares`: The pieces have fewer squares than the
                    outline.

                    - `too_many_triangles`: The pieces have more triangles than
                    the tray.

                    - `too_many_squares`: The pieces have more squares than the
                    tray.

                    - `sizes_do_not_add_up`: No choice of pieces has the area of
                    the outline, or of one of its regions.

                    - `direction_imbalance`: The pieces cannot make up the
                    difference between the triangles that point up and down.

                    - `colour_imbalance`: The pieces cannot make up the
                    difference between the two colours of a chequered outline.

                    - `piece_does_not_fit`: Every piece is needed, and one fits
                    nowhere. `piece` is its map.

                    - `uncovered_triangle`: No piece fits over some triangle.

                    - `uncovered_square`: No piece fits over some square.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_triangles
                    - too_few_squares
                    - too_many_triangles
                    - too_many_squares
                    - sizes_do_not_add_up
                    - direction_imbalance
                    - colour_imbalance
                    - piece_does_not_fit
                    - uncovered_triangle
                    - uncovered_square
                    - exhausted
                detail:
                  type: string
                piece:
                  type: array
                  items:
                    type: string
                  description: The map of a piece that fits nowhere.
            - type: "null"
          description: Why there is no tiling, where `exists` is false.
        tiling:
          anyOf:
            - type: array
              items:
                type: object
                required:
                  - name
                  - kind
                  - cells
                properties:
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null for a shape that has no name.
                  kind:
                    type: integer
                    minimum: 1
                    description: Numbers the shapes from 1, and gives the colour in a picture.
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    description: On the grid as read, so a size or FEN counts its rows upward.
              description: Its pieces. Every copy of one shape has the same `kind`.
            - type: "null"
          description: The solution. Null unless `exists` is true, as is `placed`.
        placed:
          anyOf:
            - type: array
              items:
                type: object
                required:
                  - name
                  - kind
                  - cells
                properties:
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null for a shape that has no name.
                  kind:
                    type: integer
                    minimum: 1
                    description: Numbers the shapes from 1, and gives the colour in a picture.
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    description: On the grid as read, so a size or FEN counts its rows upward.
              description: Its pieces. Every copy of one shape has the same `kind`.
            - type: "null"
          description: The pieces of `tiling` to lay, with any that were laid already.
            They leave it the only tiling.
        minimal:
          type: boolean
          description: It is proved that no fewer pieces of this tiling will do.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    PolyominoChallengeAnswer:
      type: object
      required:
        - exists
        - reason
        - tiling
        - placed
        - minimal
        - warnings
        - timing
      properties:
        exists:
          anyOf:
            - type: boolean
            - type: "null"
          description: False only where that is proved, and `reason` then says how. Null
            where the search stopped early.
        reason:
          anyOf:
            - type: object
              required:
                - code
                - detail
              properties:
                code:
                  type: string
                  description: >-
                    Later releases may add codes.

                    - `too_few_triangles`: The pieces have fewer triangles than
                    the outline.

                    - `too_few_squares`: The pieces have fewer squares than the
                    outline.

                    - `too_many_triangles`: The pieces have more triangles than
                    the tray.

                    - `too_many_squares`: The pieces have more squares than the
                    tray.

                    - `sizes_do_not_add_up`: No choice of pieces has the area of
                    the outline, or of one of its regions.

                    - `direction_imbalance`: The pieces cannot make up the
                    difference between the triangles that point up and down.

                    - `colour_imbalance`: The pieces cannot make up the
                    difference between the two colours of a chequered outline.

                    - `piece_does_not_fit`: Every piece is needed, and one fits
                    nowhere. `piece` is its map.

                    - `uncovered_triangle`: No piece fits over some triangle.

                    - `uncovered_square`: No piece fits over some square.

                    - `exhausted`: A finished search found none.
                  examples:
                    - too_few_triangles
                    - too_few_squares
                    - too_many_triangles
                    - too_many_squares
                    - sizes_do_not_add_up
                    - direction_imbalance
                    - colour_imbalance
                    - piece_does_not_fit
                    - uncovered_triangle
                    - uncovered_square
                    - exhausted
                detail:
                  type: string
                piece:
                  type: array
                  items:
                    type: string
                  description: The map of a piece that fits nowhere.
            - type: "null"
          description: Why there is no tiling, where `exists` is false.
        tiling:
          anyOf:
            - type: array
              items:
                type: object
                required:
                  - name
                  - kind
                  - cells
                properties:
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null for a shape that has no name.
                  kind:
                    type: integer
                    minimum: 1
                    description: Numbers the shapes from 1, and gives the colour in a picture.
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    description: On the grid as read, so a size or FEN counts its rows upward.
              description: Its pieces. Every copy of one shape has the same `kind`.
            - type: "null"
          description: The solution. Null unless `exists` is true, as is `placed`.
        placed:
          anyOf:
            - type: array
              items:
                type: object
                required:
                  - name
                  - kind
                  - cells
                properties:
                  name:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null for a shape that has no name.
                  kind:
                    type: integer
                    minimum: 1
                    description: Numbers the shapes from 1, and gives the colour in a picture.
                  cells:
                    type: array
                    items:
                      type: array
                      items:
                        type: integer
                        minimum: -1000000000
                        maximum: 1000000000
                      minItems: 2
                      maxItems: 2
                      title: "[x, y]"
                    description: On the grid as read, so a size or FEN counts its rows upward.
              description: Its pieces. Every copy of one shape has the same `kind`.
            - type: "null"
          description: The pieces of `tiling` to lay, with any that were laid already.
            They leave it the only tiling.
        minimal:
          type: boolean
          description: It is proved that no fewer pieces of this tiling will do.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    OutlineAnswer:
      type: object
      required:
        - cells
        - optional
        - placed
        - yAxis
        - warnings
        - timing
      properties:
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          description: Every cell, on the grid as read.
        optional:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          description: The cells that may stay empty.
        placed:
          type: array
          items:
            type: object
            required:
              - cells
            properties:
              cells:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
          description: The pieces that are laid already.
        yAxis:
          enum:
            - up
            - down
          type: string
          description: The way in which y grows.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    PolyominoOutlineAnswer:
      type: object
      required:
        - cells
        - optional
        - placed
        - yAxis
        - warnings
        - timing
      properties:
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          description: Every cell, on the grid as read.
        optional:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
            minItems: 2
            maxItems: 2
            title: "[x, y]"
          description: The cells that may stay empty.
        placed:
          type: array
          items:
            type: object
            required:
              - cells
            properties:
              cells:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    minimum: -1000000000
                    maximum: 1000000000
                  minItems: 2
                  maxItems: 2
                  title: "[x, y]"
          description: The pieces that are laid already.
        yAxis:
          enum:
            - up
            - down
          type: string
          description: The way in which y grows.
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
    MountainAnswer:
      type: object
      required:
        - map
        - solution
        - warnings
        - timing
      properties:
        map:
          type: array
          items:
            type: string
          description: Its rows, as /descent takes them.
        solution:
          type: object
          required:
            - face
            - direction
            - steepCount
            - length
            - averageSteepness
            - route
            - profile
            - ties
            - summit
            - faces
          properties:
            face:
              type: integer
              minimum: 1
              maximum: 4
              description: 1 NW, 2 NE, 3 SW, 4 SE.
            direction:
              enum:
                - NW
                - NE
                - SW
                - SE
            steepCount:
              type: integer
              minimum: 0
              description: Steep steps, the summit's included.
            length:
              type: integer
              minimum: 0
              description: All steps, the summit's included.
            averageSteepness:
              type: number
              description: steepCount ÷ length.
            route:
              type: string
              description: "From the summit down: `/` is steep and `_` is flat."
            profile:
              type: array
              items:
                type: string
              description: "The face from the side: top row first, foot on the left, rising a
                row after each `/`."
            ties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 4
                description: 1 NW, 2 NE, 3 SW, 4 SE.
              description: The other faces that are exactly as steep, ascending.
            summit:
              type: object
              required:
                - line
                - column
              properties:
                line:
                  type: integer
                  minimum: 1
                column:
                  type: integer
                  minimum: 1
              description: Its top-left character, counted from 1 in the map as it was sent.
            faces:
              type: array
              items:
                type: object
                required:
                  - face
                  - direction
                  - steepCount
                  - length
                  - averageSteepness
                  - route
                properties:
                  face:
                    type: integer
                    minimum: 1
                    maximum: 4
                    description: 1 NW, 2 NE, 3 SW, 4 SE.
                  direction:
                    enum:
                      - NW
                      - NE
                      - SW
                      - SE
                  steepCount:
                    type: integer
                    minimum: 0
                    description: Steep steps, the summit's included.
                  length:
                    type: integer
                    minimum: 0
                    description: All steps, the summit's included.
                  averageSteepness:
                    type: number
                    description: steepCount ÷ length.
                  route:
                    type: string
                    description: "From the summit down: `/` is steep and `_` is flat."
              minItems: 4
              maxItems: 4
              description: "Easiest first: the least steep, then the shorter, then the higher
                number. The first one's fields are repeated beside this list."
        warnings:
          type: array
          items:
            type: object
            required:
              - code
              - detail
            properties:
              code:
                type: string
                description: Later releases may add codes.
                examples:
                  - duplicate_squares
                  - columns_ignored
                  - spaced_diagram
                  - blank_lines_dropped
                  - title_dropped
                  - odd_indent
                  - no_line_break
                  - pocket_dropped
                  - one_square
                  - read_as_finished
                  - numbered_from_zero
                  - zeros_are_squares
                  - numbers_ignored
                  - signs_inferred
                  - moves_ignored
                  - limit_reached
                  - level_not_reached
                  - effort_spent
                  - memory_spent
              detail:
                type: string
          description: What was assumed or passed over. Empty for clean input. Text ends
            with them, and a picture shows them too.
        timing:
          type: object
          required:
            - parseMs
            - solveMs
            - totalMs
          properties:
            parseMs:
              type: number
              description: Decoding, validating and reading the body.
            solveMs:
              type: number
              description: The solver alone.
            totalMs:
              type: number
              description: From the body's last byte to the finished result, any wait
                included.
paths:
  /leaper:
    post:
      operationId: leaper
      summary: Find the (m,n)-leapers that can reach every square of a board
      tags:
        - leaper
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              - - 1
                - 1
              - - 2
                - 3
              - - 4
                - 4
              - - 5
                - 2
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              a1 b3 d4 e2
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 10000
            default: 20
          in: query
          name: limit
          required: false
          description: End the search at this many leapers.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaperAnswer"
              example:
                leaper: &a1
                  m: 1
                  n: 2
                  name: knight
                  betza: N
                leapers:
                  - *a1
                limitReached: false
                board:
                  squareCount: 4
                  width: 5
                  height: 4
                  form: json
                  yAxis: down
                warnings: []
                timing: &a2
                  parseMs: 0.05
                  solveMs: 0.1
                  totalMs: 0.15
            text/plain:
              schema:
                type: string
              example: |
                (1,2) knight
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond:
    post:
      operationId: polyiamond
      summary: Say whether a star map of triangles is one piece with no hole
      tags:
        - polyiamond
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StarMapBody"
            example:
              map:
                - "** **"
                - "*****"
          text/plain:
            schema:
              type: string
              description: The star map, a row to a line.
            example: |
              ** **
              *****
      parameters:
        - schema:
            enum:
              - cells
            type: string
          in: query
          name: include
          required: false
          description: List the triangles of each piece and hole.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PolyiamondAnswer"
              example:
                simplyConnected: false
                polyiamond: true
                triangleCount: 9
                pieceCount: 1
                holeCount: 1
                perimeter: 11
                firstHole:
                  line: 1
                  column: 3
                firstDetached: null
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                false
                1 piece, 1 hole, 9 triangles, perimeter 11
                first hole at line 1, column 3
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /descent:
    post:
      operationId: descent
      summary: Find the least steep face of an ASCII mountain, and its profile
      tags:
        - descent
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MapBody"
            example:
              map:
                - /    \
                - " /  /"
                - "  /\\"
                - "  \\/"
                - " \\  /"
                - \    \
          text/plain:
            schema:
              type: string
              description: The drawing, a row to a line.
            example: |
              /    \
               /  /
                /\
                \/
               \  /
              \    \
      parameters:
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DescentAnswer"
              example:
                face: 4
                direction: SE
                steepCount: 2
                length: 3
                averageSteepness: 0.6666666666666666
                route: //_
                profile:
                  - "  /"
                  - _/
                ties:
                  - 2
                summit:
                  line: 3
                  column: 3
                faces:
                  - face: 4
                    direction: SE
                    steepCount: 2
                    length: 3
                    averageSteepness: 0.6666666666666666
                    route: //_
                  - face: 2
                    direction: NE
                    steepCount: 2
                    length: 3
                    averageSteepness: 0.6666666666666666
                    route: /_/
                  - face: 3
                    direction: SW
                    steepCount: 3
                    length: 3
                    averageSteepness: 1
                    route: ///
                  - face: 1
                    direction: NW
                    steepCount: 3
                    length: 3
                    averageSteepness: 1
                    route: ///
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |2
                  /
                _/
                AS=0.667 (2/3)
                face 4 (SE)
                tied with face 2 (NE)
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/reach:
    post:
      operationId: reach
      summary: Show where one piece can go on a board, and in how many moves
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              board: 3/3/3
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              3/3/3
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 1000
          in: query
          name: leap
          required: true
          description: "The piece: m,n, a name such as knight, Betza's notation such as
            FC, R4 or fsW, or several of those joined by +. Repeating it joins
            them too."
          example:
            - knight
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: "The start: x,y or algebraic. By default the least y, then the
            least x."
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: "Find a shortest path to this square: x,y or algebraic."
        - schema:
            type: array
            items:
              enum:
                - distances
                - regions
                - moves
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the moves to each square reached (distances), the squares of
            each region (regions), the moves between squares (moves), the
            squares as they were read (cells), or the board as FEN (fen).
        - schema:
            enum:
              - answer
              - moves
            type: string
            default: answer
          in: query
          name: view
          required: false
          description: "What the picture shows: the answer; or a star on the start, and a
            dot on each square that is one move away."
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReachAnswer"
              example:
                name: knight
                covers: false
                regionCount: 2
                deadCount: 1
                colourBound: false
                oneWay: false
                leaps:
                  - m: 1
                    n: 2
                    name: knight
                    betza: N
                    range: 1
                from:
                  - 1
                  - 1
                reachedCount: 8
                maxMoves: 4
                board:
                  squareCount: 9
                  width: 3
                  height: 3
                  form: fen
                  yAxis: up
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: >
                (1,2) knight splits the board into 2 regions

                From a1 it reaches 8 of 9 squares, within 4 moves. An x is out
                of reach.


                3 | 2 1 4

                2 | 3 x 1

                1 | 0 3 2
                  +------
                    a b c

                Region A has 8 squares.

                1 dead square, marked with a dot, with no move: b2.


                3 | A A A

                2 | A . A

                1 | A A A
                  +------
                    a b c
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/compare:
    post:
      operationId: compare
      summary: "Set pieces side by side on a board: their regions, mobility and
        diameter"
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              board: 4/4/4/4
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              4/4/4/4
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 32
            default:
              - wazir
              - ferz
              - dabbaba
              - alfil
              - knight
              - camel
              - zebra
              - giraffe
              - king
              - bishop
              - rook
              - queen
          in: query
          name: piece
          required: false
          description: "A piece: m,n, a name such as knight, Betza's notation such as FC,
            R4 or fsW, or several of those joined by +. Repeat it for each."
          example:
            - wizard
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CompareAnswer"
              example:
                pieces:
                  - name: wizard
                    leaps:
                      - m: 1
                        n: 1
                        name: ferz
                        betza: F
                        range: 1
                      - m: 1
                        n: 3
                        name: camel
                        betza: C
                        range: 1
                    covers: false
                    regionCount: 2
                    deadCount: 0
                    colourBound: true
                    oneWay: false
                    mobility:
                      min: 3
                      mean: 3.75
                      max: 4
                    diameter: 3
                    farthest:
                      - - 1
                        - 1
                      - - 4
                        - 4
                board:
                  squareCount: 16
                  width: 4
                  height: 4
                  form: fen
                  yAxis: up
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: >
                | Piece  | Covers | Regions | Dead | Colour-bound | Moves | Mean
                | Diameter | Farthest |

                | ------ | ------ | ------: | ---: | ------------ | ----: | ---:
                | -------: | -------- |

                | wizard | no     |       2 |    0 | yes          |   3-4 | 3.75
                |        3 | a1 d4    |
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/compound:
    post:
      operationId: compound
      summary: Find the fewest leaps that together cover a board
      tags:
        - leaper
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              - - 1
                - 1
              - - 2
                - 2
              - - 3
                - 2
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              a1 b2 c2
      parameters:
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CompoundAnswer"
              example:
                leaps:
                  - m: 0
                    n: 1
                    name: wazir
                    betza: W
                  - m: 1
                    n: 1
                    name: ferz
                    betza: F
                minimal: true
                board:
                  squareCount: 3
                  width: 3
                  height: 2
                  form: json
                  yAxis: down
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                (0,1) wazir
                (1,1) ferz
                2 leaps, proved the fewest
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/mend:
    post:
      operationId: mend
      summary: Find the fewest squares to add so that a piece covers a board
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
        To mend a board, a piece may not be lame, and each of its directions
        needs its opposite.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              board: 2*2/2*2
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              2*2/2*2
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 1000
          in: query
          name: leap
          required: true
          description: "The piece: m,n, a name such as knight, Betza's notation such as
            FC, R4 or fsW, or several of those joined by +. Repeating it joins
            them too."
          example:
            - wazir
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MendAnswer"
              example:
                added:
                  - - 3
                    - 1
                minimal: true
                regionCount: 2
                name: wazir
                leaps:
                  - m: 0
                    n: 1
                    name: wazir
                    betza: W
                    range: 1
                board:
                  squareCount: 8
                  width: 5
                  height: 2
                  form: fen
                  yAxis: up
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                With 1 added square, the wazir covers this board.
                Add c1 to join its 2 regions. No fewer will do.

                2 | . .   . .
                1 | . . + . .
                  +----------
                    a b c d e
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/tour:
    post:
      operationId: tour
      summary: Find a tour that lands on every square once, or prove that there is none
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
        A rider cannot tour. Numbers on the board are clues, so a finished tour
        is checked and a puzzle is solved.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              board: 4/4/4
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              4/4/4
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 1000
            default:
              - knight
          in: query
          name: leap
          required: false
          description: "The piece: m,n, a name such as knight, Betza's notation such as
            FC, R4 or fsW, or several of those joined by +. It may not ride, or
            have a one-way move on this board."
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: boolean
            default: false
          in: query
          name: closed
          required: false
          description: The last square must be one move from the first.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: "The first square: x,y or algebraic."
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: "The last square: x,y or algebraic. A closed tour takes none."
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 1
          in: query
          name: limit
          required: false
          description: Above 1, list up to this many tours, of 100,000 squares in all. 2
            shows whether a puzzle has one solution.
        - schema:
            type: boolean
            default: false
          in: query
          name: count
          required: false
          description: Count them all.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - answer
              - puzzle
            type: string
            default: answer
          in: query
          name: view
          required: false
          description: "What the picture shows: the answer; or the puzzle, which gives
            nothing away, even in its markup."
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TourAnswer"
              example:
                exists: true
                reason: null
                tour:
                  - - 4
                    - 2
                  - - 2
                    - 1
                  - - 1
                    - 3
                  - - 3
                    - 2
                  - - 1
                    - 1
                  - - 2
                    - 3
                  - - 3
                    - 1
                  - - 1
                    - 2
                  - - 3
                    - 3
                  - - 4
                    - 1
                  - - 2
                    - 2
                  - - 4
                    - 3
                name: knight
                leaps:
                  - m: 1
                    n: 2
                    name: knight
                    betza: N
                    range: 1
                clueCount: 0
                board:
                  squareCount: 12
                  width: 4
                  height: 3
                  form: fen
                  yAxis: up
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                The knight has a tour of this board.

                3 |  3  6  9 12
                2 |  8 11  4  1
                1 |  5  2  7 10
                  +------------
                     a  b  c  d
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/clues:
    post:
      operationId: clues
      summary: "Set a puzzle: pick a tour, and numbers that leave it the only one"
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
        A rider cannot tour.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardBody"
            example:
              board: 5x5
          text/plain:
            schema:
              type: string
              description: A size such as 8x8, FEN, algebraic squares, a CSV or TSV table, a
                diagram, or pairs of numbers.
            example: |
              5x5
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 1000
            default:
              - knight
          in: query
          name: leap
          required: false
          description: "The piece: m,n, a name such as knight, Betza's notation such as
            FC, R4 or fsW, or several of those joined by +. It may not ride, or
            have a one-way move on this board."
          example:
            - wazir
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: boolean
            default: false
          in: query
          name: closed
          required: false
          description: The last square must be one move from the first.
        - schema:
            type: string
          in: query
          name: from
          required: false
          description: "The first square: x,y or algebraic."
        - schema:
            type: string
          in: query
          name: to
          required: false
          description: "The last square: x,y or algebraic. A closed tour takes none."
        - schema:
            type: integer
            minimum: 0
            maximum: 4294967295
            default: 1
          in: query
          name: seed
          required: false
          description: Picks the puzzle. A seed holds within a release.
        - schema:
            enum:
              - easy
              - medium
              - hard
              - expert
            type: string
            default: easy
          in: query
          name: level
          required: false
          description: The grade that the puzzle is to have.
        - schema:
            type: boolean
            default: false
          in: query
          name: symmetric
          required: false
          description: Put the clues on squares that a half turn of the board keeps, or
            else a reflection. A board with neither is refused.
        - schema:
            type: integer
            minimum: 0
            maximum: 400
            default: 2
          in: query
          name: atLeast
          required: false
          description: The fewest clues to give. Those that it adds go into the longest
            gaps.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - puzzle
              - answer
            type: string
            default: puzzle
          in: query
          name: view
          required: false
          description: "What the picture shows: the puzzle, which gives nothing away, even
            in its markup; or the answer."
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CluesAnswer"
              example:
                exists: true
                reason: null
                tour:
                  - - 3
                    - 3
                  - - 3
                    - 4
                  - - 4
                    - 4
                  - - 4
                    - 3
                  - - 5
                    - 3
                  - - 5
                    - 4
                  - - 5
                    - 5
                  - - 4
                    - 5
                  - - 3
                    - 5
                  - - 2
                    - 5
                  - - 1
                    - 5
                  - - 1
                    - 4
                  - - 2
                    - 4
                  - - 2
                    - 3
                  - - 1
                    - 3
                  - - 1
                    - 2
                  - - 1
                    - 1
                  - - 2
                    - 1
                  - - 2
                    - 2
                  - - 3
                    - 2
                  - - 3
                    - 1
                  - - 4
                    - 1
                  - - 5
                    - 1
                  - - 5
                    - 2
                  - - 4
                    - 2
                name: wazir
                leaps:
                  - m: 0
                    n: 1
                    name: wazir
                    betza: W
                    range: 1
                clues:
                  - - 3
                    - 3
                    - 1
                  - - 3
                    - 4
                    - 2
                  - - 1
                    - 4
                    - 12
                  - - 2
                    - 1
                    - 18
                  - - 3
                    - 1
                    - 21
                  - - 5
                    - 1
                    - 23
                  - - 4
                    - 2
                    - 25
                grade: easy
                minimal: true
                board:
                  squareCount: 25
                  width: 5
                  height: 5
                  form: size
                  yAxis: up
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |2
                 _  _  _  _  _
                12  _  2  _  _
                 _  _  1  _  _
                 _  _  _ 25  _
                 _ 18 21  _ 23
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /leaper/hint:
    post:
      operationId: hint
      summary: Grade a number puzzle, find the mistakes in an attempt, and give the
        next step
      tags:
        - leaper
      description: A piece is m,n, a name, or Betza's notation such as FC, R4, fsW or
        nN, or several of those joined by +. Write hawk:BN to give it a name.
        The names are wazir, ferz, dabbaba, knight, alfil, threeleaper, camel,
        zebra, fourleaper, giraffe, tripper, antelope, commuter, flamingo, king,
        wizard, champion, alibaba, frog, squirrel, centaur, gnu, okapi, bison,
        zebu, fiveleaper, root-50-leaper, rook, bishop, queen, nightrider,
        camelrider, zebrarider, archbishop, chancellor, amazon, pawn,
        shogi-pawn, lance, shogi-knight, silver, gold, dragon-horse,
        dragon-king, advisor, horse, elephant, janggi-elephant, soldier, cannon,
        janggi-cannon, banner, fers-alfil, aiwok, knibis, biskni, kniroo,
        rookni, clobber, breakthrough, immobile, fers, commoner, mann, hidato,
        hidoku, numbrix, wildebeest, root-25-leaper, princess, empress,
        silver-general, gold-general, dragon, bers, mao, pao, cardinal, marshal.
        A rider cannot tour.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PuzzleBody"
            example:
              board:
                - 1 _ _
                - _ _ 4
                - _ _ 9
          text/plain:
            schema:
              type: string
              description: A numbered board, with _ for a square that has no number and * for
                no square.
            example: |
              1 _ _
              _ _ 4
              _ _ 9
      parameters:
        - schema:
            type: array
            items:
              type: string
            minItems: 1
            maxItems: 1000
            default:
              - knight
          in: query
          name: leap
          required: false
          description: "The piece: m,n, a name such as knight, Betza's notation such as
            FC, R4 or fsW, or several of those joined by +. It may not ride, or
            have a one-way move on this board."
          example:
            - numbrix
        - schema:
            type: boolean
            default: false
          in: query
          name: captures
          required: false
          description: Count the moves that only capture, such as a pawn's diagonals.
        - schema:
            type: boolean
            default: false
          in: query
          name: closed
          required: false
          description: The last square must be one move from the first.
        - schema:
            type: integer
            minimum: 1
            maximum: 400
            default: 1
          in: query
          name: limit
          required: false
          description: Give up to this many steps.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: array
            items:
              enum:
                - cells
                - fen
              type: string
          in: query
          name: include
          required: false
          description: Add the squares as they were read (cells), or the board as FEN
            (fen). It may be repeated.
        - schema:
            enum:
              - fen
              - algebraic
              - table
              - diagram
              - pairs
              - size
              - numbered
            type: string
          in: query
          name: input
          required: false
          description: Read text as this form, whatever it looks like.
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: marks
          required: false
          description: Read a diagram in which these characters are the squares, such as x
            or 01. On a numbered board, they are the squares with no number.
        - schema:
            type: boolean
          in: query
          name: spaced
          required: false
          description: Whether the spaces between the signs of a diagram only separate its
            cells.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HintAnswer"
              example:
                exists: true
                reason: null
                name: wazir
                leaps:
                  - m: 0
                    n: 1
                    name: wazir
                    betza: W
                    range: 1
                ambiguous: []
                grade: medium
                mistakes: []
                unique: true
                steps:
                  - rule: next_to
                    number: 8
                    square:
                      - 2
                      - 3
                    detail: 8 must share a side with 9, and the only empty square that does is
                      (2,3).
                board:
                  squareCount: 9
                  width: 3
                  height: 3
                  form: numbered
                  yAxis: down
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: >
                The puzzle has one solution, and its grade is medium.

                8 must share a side with 9, and the only empty square that does
                is (2,3).


                1 |  1  _  _

                2 |  _  _  4

                3 |  _ +8  9
                  +---------
                     1  2  3

                + marks a step.
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond/identify:
    post:
      operationId: identify
      summary: Name a polyiamond, and give its canonical form and symmetry
      tags:
        - polyiamond
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StarMapBody"
            example:
              map:
                - "    *"
                - " *****"
          text/plain:
            schema:
              type: string
              description: The star map, a row to a line.
            example: |2
                  *
               *****
      parameters:
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IdentifyAnswer"
              example:
                name: sphinx
                canonical:
                  - " *****"
                  - "  *"
                triangleCount: 6
                symmetryCount: 1
                chiral: true
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                sphinx
                6 triangles, 1 of 12 symmetries, chiral

                 *****
                  *

                       /\
                  ____/  \
                 /        \
                /__________\
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond/catalog:
    get:
      operationId: catalog
      summary: List every polyiamond of a size
      tags:
        - polyiamond
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 14
          in: query
          name: triangles
          required: true
          description: The size of the shapes.
          example: 4
        - schema:
            enum:
              - free
              - one-sided
              - fixed
            type: string
            default: free
          in: query
          name: kind
          required: false
          description: Shapes are the same when turned or flipped (free), turned
            (one-sided) or only moved (fixed).
        - schema:
            enum:
              - any
              - none
              - some
            type: string
            default: any
          in: query
          name: holes
          required: false
          description: Keep shapes by whether they have a hole.
        - schema:
            type: integer
            minimum: 0
            maximum: 1000000000
            default: 0
          in: query
          name: offset
          required: false
          description: Pass over this many shapes.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          in: query
          name: limit
          required: false
          description: List at most this many shapes.
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogAnswer"
              example:
                shapeCount: 3
                shapes:
                  - map:
                      - "***"
                      - "*"
                    name: C tetriamond
                  - map:
                      - "****"
                    name: I tetriamond
                  - map:
                      - " ***"
                      - "  *"
                    name: T tetriamond
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                3 free polyiamonds of 4 triangles

                1. C tetriamond
                ***
                *

                2. I tetriamond
                ****

                3. T tetriamond
                 ***
                  *
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond/tile:
    post:
      operationId: tile
      summary: Fill an outline with polyiamonds, count the ways, or prove that there
        is none
      tags:
        - polyiamond
      description: >-
        In the outline, ? is a cell that may stay empty, and a group of one
        digit is a piece that is laid already.


        The sets are tetriamonds, pentiamonds, hexiamonds, heptiamonds,
        octiamonds, trominoes, tetrominoes, pentominoes, hexominoes,
        heptominoes, one-sided-tetriamonds, one-sided-pentiamonds,
        one-sided-hexiamonds, one-sided-heptiamonds, one-sided-octiamonds,
        one-sided-trominoes, one-sided-tetrominoes, one-sided-pentominoes,
        one-sided-hexominoes, one-sided-heptominoes.


        The shapes are moniamond, diamond, triamond, I tetriamond, C tetriamond,
        T tetriamond, I pentiamond, C pentiamond, L pentiamond, P pentiamond,
        bar, crook, crown, sphinx, snake, yacht, chevron, signpost, lobster,
        hook, hexagon, butterfly, monomino, domino, I-tromino, L-tromino,
        V-tromino, I-tetromino, O-tetromino, T-tetromino, S-tetromino,
        Z-tetromino, L-tetromino, J-tetromino, F-pentomino, I-pentomino,
        L-pentomino, N-pentomino, P-pentomino, T-pentomino, U-pentomino,
        V-pentomino, W-pentomino, X-pentomino, Y-pentomino, Z-pentomino.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TileBody"
            example: &a3
              map:
                - "*******"
                - "*****"
          text/plain:
            schema:
              type: string
              description: The outline as a star map, a row to a line.
            example: |
              *******
              *****
      parameters:
        - schema:
            type: array
            items:
              type: string
            maxItems: 200
          in: query
          name: pieces
          required: false
          description: A set such as hexiamonds or pentominoes, which has one of each free
            shape, or a shape such as sphinx or L-tromino. Add :4 or :any for
            that many of each, or :0 to leave a shape out of the sets. The
            shapes of a one-sided set may not be turned over. Repeat it for
            more. By default, the set with the outline's area.
          example:
            - triamond:4
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 1
          in: query
          name: limit
          required: false
          description: List up to this many tilings.
        - schema:
            type: integer
            minimum: 0
            maximum: 999
            default: 0
          in: query
          name: offset
          required: false
          description: Pass over this many tilings first.
        - schema:
            type: boolean
            default: false
          in: query
          name: count
          required: false
          description: Count them all.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: string
          in: query
          name: part
          required: false
          description: With count, do only this part of it, such as 3/100.
        - schema:
            enum:
              - answer
              - puzzle
              - cut
            type: string
            default: answer
          in: query
          name: view
          required: false
          description: "What the picture shows: the answer; or the puzzle, which gives
            nothing away, even in its markup; or with a scale, a file for a
            laser cutter."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TileAnswer"
              example:
                exists: true
                reason: null
                triangleCount: 12
                tilings:
                  - - name: triamond
                      kind: 1
                      cells:
                        - - 1
                          - 1
                        - - 1
                          - 2
                        - - 2
                          - 2
                    - name: triamond
                      kind: 1
                      cells:
                        - - 2
                          - 1
                        - - 3
                          - 1
                        - - 4
                          - 1
                    - name: triamond
                      kind: 1
                      cells:
                        - - 5
                          - 1
                        - - 6
                          - 1
                        - - 7
                          - 1
                    - name: triamond
                      kind: 1
                      cells:
                        - - 3
                          - 2
                        - - 4
                          - 2
                        - - 5
                          - 2
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                The outline has a tiling.

                  ____________
                 /\      /    \
                /  \____/______\
                \   \      /
                 \___\____/
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyomino/tile:
    post:
      operationId: polyominoTile
      summary: Fill an outline with polyominoes, count the ways, or prove that there
        is none
      tags:
        - polyomino
      description: >-
        In the outline, ? is a cell that may stay empty, and a group of one
        digit is a piece that is laid already.


        The sets are tetriamonds, pentiamonds, hexiamonds, heptiamonds,
        octiamonds, trominoes, tetrominoes, pentominoes, hexominoes,
        heptominoes, one-sided-tetriamonds, one-sided-pentiamonds,
        one-sided-hexiamonds, one-sided-heptiamonds, one-sided-octiamonds,
        one-sided-trominoes, one-sided-tetrominoes, one-sided-pentominoes,
        one-sided-hexominoes, one-sided-heptominoes.


        The shapes are moniamond, diamond, triamond, I tetriamond, C tetriamond,
        T tetriamond, I pentiamond, C pentiamond, L pentiamond, P pentiamond,
        bar, crook, crown, sphinx, snake, yacht, chevron, signpost, lobster,
        hook, hexagon, butterfly, monomino, domino, I-tromino, L-tromino,
        V-tromino, I-tetromino, O-tetromino, T-tetromino, S-tetromino,
        Z-tetromino, L-tetromino, J-tetromino, F-pentomino, I-pentomino,
        L-pentomino, N-pentomino, P-pentomino, T-pentomino, U-pentomino,
        V-pentomino, W-pentomino, X-pentomino, Y-pentomino, Z-pentomino.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OutlineBody"
            example:
              map: &a4
                - "####"
                - "##.."
          text/plain:
            schema:
              type: string
              description: "The outline, drawn in # or *, or as any board: a size such as
                10x6, FEN, and so on."
            example: |
              ####
              ##..
      parameters:
        - schema:
            type: array
            items:
              type: string
            maxItems: 200
          in: query
          name: pieces
          required: false
          description: A set such as hexiamonds or pentominoes, which has one of each free
            shape, or a shape such as sphinx or L-tromino. Add :4 or :any for
            that many of each, or :0 to leave a shape out of the sets. The
            shapes of a one-sided set may not be turned over. Repeat it for
            more. By default, the set with the outline's area.
          example:
            - trominoes
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 1
          in: query
          name: limit
          required: false
          description: List up to this many tilings.
        - schema:
            type: integer
            minimum: 0
            maximum: 999
            default: 0
          in: query
          name: offset
          required: false
          description: Pass over this many tilings first.
        - schema:
            type: boolean
            default: false
          in: query
          name: count
          required: false
          description: Count them all.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            type: string
          in: query
          name: part
          required: false
          description: With count, do only this part of it, such as 3/100.
        - schema:
            enum:
              - answer
              - puzzle
              - cut
            type: string
            default: answer
          in: query
          name: view
          required: false
          description: "What the picture shows: the answer; or the puzzle, which gives
            nothing away, even in its markup; or with a scale, a file for a
            laser cutter."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PolyominoTileAnswer"
              example:
                exists: true
                reason: null
                squareCount: 6
                tilings:
                  - - name: L-tromino
                      kind: 1
                      cells:
                        - - 1
                          - 1
                        - - 1
                          - 2
                        - - 2
                          - 2
                    - name: I-tromino
                      kind: 2
                      cells:
                        - - 2
                          - 1
                        - - 3
                          - 1
                        - - 4
                          - 1
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                The outline has a tiling.

                +---+-----------+
                |   |           |
                |   +---+-------+
                |       |
                +-------+
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond/challenge:
    post:
      operationId: challenge
      summary: "Set a puzzle for polyiamonds: lay the fewest pieces that leave one
        tiling"
      tags:
        - polyiamond
      description: >-
        In the outline, ? is a cell that may stay empty, and a group of one
        digit is a piece that is laid already.


        The sets are tetriamonds, pentiamonds, hexiamonds, heptiamonds,
        octiamonds, trominoes, tetrominoes, pentominoes, hexominoes,
        heptominoes, one-sided-tetriamonds, one-sided-pentiamonds,
        one-sided-hexiamonds, one-sided-heptiamonds, one-sided-octiamonds,
        one-sided-trominoes, one-sided-tetrominoes, one-sided-pentominoes,
        one-sided-hexominoes, one-sided-heptominoes.


        The shapes are moniamond, diamond, triamond, I tetriamond, C tetriamond,
        T tetriamond, I pentiamond, C pentiamond, L pentiamond, P pentiamond,
        bar, crook, crown, sphinx, snake, yacht, chevron, signpost, lobster,
        hook, hexagon, butterfly, monomino, domino, I-tromino, L-tromino,
        V-tromino, I-tetromino, O-tetromino, T-tetromino, S-tetromino,
        Z-tetromino, L-tetromino, J-tetromino, F-pentomino, I-pentomino,
        L-pentomino, N-pentomino, P-pentomino, T-pentomino, U-pentomino,
        V-pentomino, W-pentomino, X-pentomino, Y-pentomino, Z-pentomino.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TileBody"
            example: *a3
          text/plain:
            schema:
              type: string
              description: The outline as a star map, a row to a line.
            example: |
              *******
              *****
      parameters:
        - schema:
            type: array
            items:
              type: string
            maxItems: 200
          in: query
          name: pieces
          required: false
          description: A set such as hexiamonds or pentominoes, which has one of each free
            shape, or a shape such as sphinx or L-tromino. Add :4 or :any for
            that many of each, or :0 to leave a shape out of the sets. The
            shapes of a one-sided set may not be turned over. Repeat it for
            more. By default, the set with the outline's area.
          example:
            - triamond:4
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            type: integer
            minimum: 0
            maximum: 4294967295
            default: 1
          in: query
          name: seed
          required: false
          description: Picks the puzzle. A seed holds within a release.
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
            default: 0
          in: query
          name: atLeast
          required: false
          description: The fewest pieces to lay.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            enum:
              - puzzle
              - answer
              - cut
            type: string
            default: puzzle
          in: query
          name: view
          required: false
          description: "What the picture shows: the puzzle, which gives nothing away, even
            in its markup; or the answer; or with a scale, a file for a laser
            cutter."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeAnswer"
              example:
                exists: true
                reason: null
                tiling:
                  - name: triamond
                    kind: 1
                    cells:
                      - - 1
                        - 1
                      - - 1
                        - 2
                      - - 2
                        - 2
                  - name: triamond
                    kind: 1
                    cells:
                      - - 2
                        - 1
                      - - 3
                        - 1
                      - - 4
                        - 1
                  - name: triamond
                    kind: 1
                    cells:
                      - - 5
                        - 1
                      - - 6
                        - 1
                      - - 7
                        - 1
                  - name: triamond
                    kind: 1
                    cells:
                      - - 3
                        - 2
                      - - 4
                        - 2
                      - - 5
                        - 2
                placed: []
                minimal: true
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                *******
                *****
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyomino/challenge:
    post:
      operationId: polyominoChallenge
      summary: "Set a puzzle for polyominoes: lay the fewest pieces that leave one
        tiling"
      tags:
        - polyomino
      description: >-
        In the outline, ? is a cell that may stay empty, and a group of one
        digit is a piece that is laid already.


        The sets are tetriamonds, pentiamonds, hexiamonds, heptiamonds,
        octiamonds, trominoes, tetrominoes, pentominoes, hexominoes,
        heptominoes, one-sided-tetriamonds, one-sided-pentiamonds,
        one-sided-hexiamonds, one-sided-heptiamonds, one-sided-octiamonds,
        one-sided-trominoes, one-sided-tetrominoes, one-sided-pentominoes,
        one-sided-hexominoes, one-sided-heptominoes.


        The shapes are moniamond, diamond, triamond, I tetriamond, C tetriamond,
        T tetriamond, I pentiamond, C pentiamond, L pentiamond, P pentiamond,
        bar, crook, crown, sphinx, snake, yacht, chevron, signpost, lobster,
        hook, hexagon, butterfly, monomino, domino, I-tromino, L-tromino,
        V-tromino, I-tetromino, O-tetromino, T-tetromino, S-tetromino,
        Z-tetromino, L-tetromino, J-tetromino, F-pentomino, I-pentomino,
        L-pentomino, N-pentomino, P-pentomino, T-pentomino, U-pentomino,
        V-pentomino, W-pentomino, X-pentomino, Y-pentomino, Z-pentomino.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OutlineBody"
            example:
              map: *a4
          text/plain:
            schema:
              type: string
              description: "The outline, drawn in # or *, or as any board: a size such as
                10x6, FEN, and so on."
            example: |
              ####
              ##..
      parameters:
        - schema:
            type: array
            items:
              type: string
            maxItems: 200
          in: query
          name: pieces
          required: false
          description: A set such as hexiamonds or pentominoes, which has one of each free
            shape, or a shape such as sphinx or L-tromino. Add :4 or :any for
            that many of each, or :0 to leave a shape out of the sets. The
            shapes of a one-sided set may not be turned over. Repeat it for
            more. By default, the set with the outline's area.
          example:
            - trominoes
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            type: integer
            minimum: 0
            maximum: 4294967295
            default: 1
          in: query
          name: seed
          required: false
          description: Picks the puzzle. A seed holds within a release.
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
            default: 0
          in: query
          name: atLeast
          required: false
          description: The fewest pieces to lay.
        - schema:
            type: integer
            minimum: 1
            maximum: 1000000
            default: 1
          in: query
          name: effort
          required: false
          description: Multiplies the budget of steps. At 1 it is about five seconds of
            one core.
        - schema:
            enum:
              - puzzle
              - answer
              - cut
            type: string
            default: puzzle
          in: query
          name: view
          required: false
          description: "What the picture shows: the puzzle, which gives nothing away, even
            in its markup; or the answer; or with a scale, a file for a laser
            cutter."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PolyominoChallengeAnswer"
              example:
                exists: true
                reason: null
                tiling:
                  - name: L-tromino
                    kind: 1
                    cells:
                      - - 1
                        - 1
                      - - 1
                        - 2
                      - - 2
                        - 2
                  - name: I-tromino
                    kind: 2
                    cells:
                      - - 2
                        - 1
                      - - 3
                        - 1
                      - - 4
                        - 1
                placed: []
                minimal: true
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                ####
                ##
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyiamond/outline:
    post:
      operationId: outline
      summary: Show how an outline for polyiamonds is read
      tags:
        - polyiamond
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TileBody"
            example: *a3
          text/plain:
            schema:
              type: string
              description: The outline as a star map, a row to a line.
            example: |
              *******
              *****
      parameters:
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OutlineAnswer"
              example:
                cells:
                  - - 1
                    - 1
                  - - 2
                    - 1
                  - - 3
                    - 1
                  - - 4
                    - 1
                  - - 5
                    - 1
                  - - 6
                    - 1
                  - - 7
                    - 1
                  - - 1
                    - 2
                  - - 2
                    - 2
                  - - 3
                    - 2
                  - - 4
                    - 2
                  - - 5
                    - 2
                optional: []
                placed: []
                yAxis: down
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                *******
                *****
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /polyomino/outline:
    post:
      operationId: polyominoOutline
      summary: Show how an outline for polyominoes is read
      tags:
        - polyomino
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OutlineBody"
            example:
              map: *a4
          text/plain:
            schema:
              type: string
              description: "The outline, drawn in # or *, or as any board: a size such as
                10x6, FEN, and so on."
            example: |
              ####
              ##..
      parameters:
        - schema:
            enum:
              - triangle
              - square
            type: string
          in: query
          name: grid
          required: false
          description: "The shape of a cell. A route has its own. Elsewhere it is square
            by default if a piece is a polyomino, or the outline or a piece is a
            size, FEN, a spreadsheet or drawn in #."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PolyominoOutlineAnswer"
              example:
                cells:
                  - - 1
                    - 1
                  - - 2
                    - 1
                  - - 3
                    - 1
                  - - 4
                    - 1
                  - - 1
                    - 2
                  - - 2
                    - 2
                optional: []
                placed: []
                yAxis: down
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |
                ####
                ##
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /descent/mountain:
    get:
      operationId: mountain
      summary: Draw a mountain from its four routes, or a random one from a seed
      tags:
        - descent
      description: Text shows the map alone, and so does the picture unless its view
        is the answer. The JSON also has the solution.
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: nw
          required: false
          description: "The NW face from the summit down: / is steep and _ is flat. It
            starts with /, the summit's step."
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: ne
          required: false
          description: "The NE face from the summit down: / is steep and _ is flat. It
            starts with /, the summit's step."
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: sw
          required: false
          description: "The SW face from the summit down: / is steep and _ is flat. It
            starts with /, the summit's step."
        - schema:
            type: string
            minLength: 1
            maxLength: 1000
          in: query
          name: se
          required: false
          description: "The SE face from the summit down: / is steep and _ is flat. It
            starts with /, the summit's step."
        - schema:
            type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          in: query
          name: seed
          required: false
          description: "In place of the routes: a random mountain with no tie for the
            easiest face, the same in every release."
          example: 7
        - schema:
            type: integer
            minimum: 2
            maximum: 1000
          in: query
          name: steps
          required: false
          description: "With seed: the most steps on a face. By default 6. A face has at
            least half as many, and at least two."
        - schema:
            enum:
              - puzzle
              - answer
            type: string
            default: puzzle
          in: query
          name: view
          required: false
          description: "What the picture shows: the puzzle, which gives nothing away, even
            in its markup; or the answer."
        - schema:
            enum:
              - json
              - text
              - svg
              - png
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: The answer's form. Over HTTP it outranks the Accept header.
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A picture's heading. An empty one leaves out the caption too.
        - schema:
            type: string
            maxLength: 1000
          in: query
          name: caption
          required: false
          description: In a picture, this replaces the rules and the key. It may be empty.
        - schema:
            type: number
            minimum: 1
            maximum: 100
          in: query
          name: scale
          required: false
          description: In a picture, the side of a square or triangle, or the height of a
            map's character, in millimetres. It is kept or refused.
        - schema:
            type: boolean
            default: false
          in: query
          name: ink
          required: false
          description: Draw in black on white, without the colours of squares. Only a
            tiling puzzle's grid and laid pieces are grey.
        - schema:
            enum:
              - a4
              - letter
              - fit
            type: string
            default: a4
          in: query
          name: paper
          required: false
          description: A PDF's paper, with margins of 10 mm, or with fit a page of the
            picture's own size.
      responses:
        "200":
          description: The answer, whether yes or no.
          headers:
            Server-Timing:
              schema:
                type: string
              description: The same times as `timing`.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MountainAnswer"
              example:
                map:
                  - "         /"
                  - "        \\"
                  - /      \
                  - " \\    /"
                  - "  /  /"
                  - "   /\\"
                  - "   \\/"
                  - "  /  \\"
                  - " /    \\"
                  - /      /
                solution:
                  face: 3
                  direction: SW
                  steepCount: 1
                  length: 4
                  averageSteepness: 0.25
                  route: /___
                  profile:
                    - ___/
                  ties: []
                  summit:
                    line: 6
                    column: 4
                  faces:
                    - face: 3
                      direction: SW
                      steepCount: 1
                      length: 4
                      averageSteepness: 0.25
                      route: /___
                    - face: 4
                      direction: SE
                      steepCount: 2
                      length: 4
                      averageSteepness: 0.5
                      route: /__/
                    - face: 2
                      direction: NE
                      steepCount: 3
                      length: 6
                      averageSteepness: 0.5
                      route: /__//_
                    - face: 1
                      direction: NW
                      steepCount: 3
                      length: 4
                      averageSteepness: 0.75
                      route: //_/
                warnings: []
                timing: *a2
            text/plain:
              schema:
                type: string
              example: |2
                         /
                        \
                /      \
                 \    /
                  /  /
                   /\
                   \/
                  /  \
                 /    \
                /      /
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /batch:
    post:
      operationId: batch
      summary: Answer many puzzles in one call, a line of JSON for each
      tags:
        - batch
      description: "The body is JSON Lines: up to 100000, each a `BatchLine`. One JSON
        list of them is read too. The limits and the timeout apply to each."
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              {"id":"first","operation":"reach","options":{"leap":["knight"]},"body":"3/3/3"}
          application/x-ndjson:
            schema:
              type: string
              contentMediaType: application/x-ndjson
              contentSchema:
                type: array
                items:
                  $ref: "#/components/schemas/BatchLine"
            example: |
              {"id":"first","operation":"reach","options":{"leap":["knight"]},"body":"3/3/3"}
          application/json:
            schema:
              type: array
              items:
                $ref: "#/components/schemas/BatchLine"
            example:
              - id: first
                operation: reach
                options:
                  leap:
                    - knight
                body: 3/3/3
      parameters:
        - schema:
            enum:
              - json
              - html
              - pdf
            type: string
          in: query
          name: format
          required: false
          description: "JSON Lines, or every line's picture: on a sheet of HTML, or in a
            booklet as PDF."
        - schema:
            enum:
              - a4
              - letter
            type: string
          in: query
          name: paper
          required: false
          description: "A booklet's paper: A4 unless it is set."
        - schema:
            type: string
            maxLength: 200
          in: query
          name: title
          required: false
          description: A booklet's title, for its first page and its properties.
        - schema:
            type: boolean
          in: query
          name: answers
          required: false
          description: Add each puzzle's answer at the end of a booklet.
      responses:
        "200":
          description: A `BatchReply` for each line, in order, sent as they are ready.
            With `format`, a sheet or a booklet.
          content:
            application/x-ndjson:
              schema:
                type: string
                contentMediaType: application/x-ndjson
                contentSchema:
                  type: array
                  items:
                    $ref: "#/components/schemas/BatchReply"
                examples:
                  - |
                    {"line":1,"id":"first","answer":{"name":"knight","covers":false,"regionCount":2,"deadCount":1,"colourBound":false,"oneWay":false,"leaps":[{"m":1,"n":2,"name":"knight","betza":"N","range":1}],"from":[1,1],"reachedCount":8,"maxMoves":4,"board":{"squareCount":9,"width":3,"height":3,"form":"fen","yAxis":"up"},"warnings":[],"timing":{"parseMs":0.05,"solveMs":0.1,"totalMs":0.15}}}
            text/html:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
        "400":
          description: |-
            - `invalid_json`: The JSON does not parse.
            - `line_breaks_lost`: The line breaks were lost on the way.
            - `invalid_request`: The request breaks its schema.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "408":
          description: "- `upload_timeout`: The body came too slowly."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "413":
          description: "- `too_large`: A limit was passed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "415":
          description: "- `unsupported_media_type`: The body is wrapped or encoded."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "422":
          description: >-
            - `empty_input`: There is nothing to solve.

            - `unexpected_character`: A character does not belong in the
            drawing.

            - `invalid_board`: The board cannot be read.

            - `not_on_board`: The square is not on the board.

            - `not_a_polyiamond`: The shape is in several pieces.

            - `not_a_polyomino`: The shape is in several pieces.

            - `no_summit`: The mountain has no summit.

            - `several_summits`: The mountain has several summits.

            - `stray_mark`: A slash lies on no face.

            - `timeout`: The solve took too long.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
        "503":
          description: "- `busy`: The service is busy."
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /health:
    get:
      operationId: health
      summary: Say that the service is up
      tags: &a5
        - service
      responses:
        "200":
          description: The service is serving.
          content:
            application/json:
              schema:
                type: object
                required:
                  - status
                properties:
                  status:
                    enum:
                      - ok
                additionalProperties: false
                description: The service is serving.
        "500":
          description: "- `internal_error`: gridwalk failed."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/plain:
              schema:
                type: string
  /metrics:
    get:
      operationId: metrics
      summary: Report requests and load
      tags: *a5
      responses:
        "200":
          description: Prometheus' text format.
          content:
            text/plain:
              schema:
                type: string
servers:
  - url: /
security: []
tags:
  - name: leaper
    description: Pieces that jump about an irregular chessboard.
  - name: polyiamond
    description: Shapes made of triangles.
  - name: polyomino
    description: Shapes made of squares.
  - name: descent
    description: Mountains drawn in slashes.
  - name: batch
    description: Many puzzles in one call.
  - name: service
    description: For operators.

openapi: 3.0.3
info:
  title: Hearts
  version: '1'
  description: Clients must ignore fields, event types, values and codes that they
    do not know. In a request, null is taken as absent unless the field is nullable.
paths:
  /api/v1/about:
    get:
      operationId: get_about
      description: What this server can do, and who runs it. What the operator has
        not set is null.
      tags:
      - about
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
              examples:
                Example:
                  value:
                    version: 0.1.0
                    capabilities:
                    - stream_turns
                    - minimal_moves
                    - join_codes
                    - reports
                    - fcm
                    contact: help@example.org
                    contact_url: mailto:help@example.org
                    privacy_policy_url: https://hearts.example.org/privacy
                    terms_url: https://hearts.example.org/terms
                    minimum_app_version: 1.4.0
          description: ''
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/accounts:
    post:
      operationId: sign_up
      description: |-
        Make a new player with an account, and mail a link that verifies the address.

        A guest uses `POST /me/account` instead, and keeps their games.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAccount'
            examples:
              Example:
                value:
                  username: North
                  email: north@example.org
                  password: thirteen tricks a round
                  device: Phone
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              examples:
                Example:
                  value:
                    token: EXAMPLE-TOKEN
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '409':
          description: '`email_taken`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                email_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: email_taken
                    detail: Another account has this e-mail address. If it is yours,
                      reset its password.
                username_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: username_taken
                    detail: Somebody already has this username.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/clubs:
    post:
      operationId: create_club
      description: Found a club, and be its first organiser.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            examples:
              Example:
                value:
                  name: Thursday Hearts
        required: true
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                Example:
                  value:
                    id: 7d0c1a52-3b0e-4a4f-9d55-0f6a1c2b9e11
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/clubs/{club_id}/join:
    post:
      operationId: join_club
      description: Become a member. Joining twice is harmless.
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinClub'
            examples:
              Example:
                value:
                  invite: 4be07c91d2a85f3e6b10
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                Example:
                  value:
                    id: 7d0c1a52-3b0e-4a4f-9d55-0f6a1c2b9e11
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/daily:
    get:
      operationId: get_daily
      description: A day's results, with your try and your streak.
      parameters:
      - in: query
        name: day
        schema:
          type: string
          format: date
        description: In UTC. Today, unless it is given.
      tags:
      - daily
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
              examples:
                Example:
                  value:
                    day: '2027-01-03'
                    deals: 4
                    closes_at: '2027-01-04T01:00:00Z'
                    closed: false
                    players: 3
                    scores:
                    - score: 9
                      players: 1
                    - score: 17
                      players: 2
                    averages: null
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
                    streak: 1
                    you:
                      table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      status: finished
                      scores:
                      - 0
                      - 13
                      - 3
                      - 1
                      result:
                        score: 17
                        place: 2
                        percentile: 66
                        share: |-
                          Hearts, the daily deal of 2027-01-03
                          Points: 17. Place: 2 of 3.
                          https://hearts.example.org/daily
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: play_daily
      description: |-
        Your table for today's deals, which are the same for everybody.

        You have one try: asking again gives the same table, even if it has ended.
      tags:
      - daily
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/email/verify:
    post:
      operationId: verify_email
      description: Verify an address, for an app that opens the mailed link itself.
      tags:
      - email
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Key'
            examples:
              Example:
                value:
                  key: EXAMPLE-KEY
        required: true
      responses:
        '204':
          description: No response body
        '400':
          description: '`bad_key`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_key:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: bad_key
                    detail: This link has been used already, has expired or is incomplete.
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '409':
          description: '`email_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                email_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: email_taken
                    detail: Another account has this e-mail address. If it is yours,
                      reset its password.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/guests:
    post:
      operationId: create_guest
      description: Become a player at once, with nothing but a name.
      tags:
      - guests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuest'
            examples:
              Example:
                value:
                  name: North
                  device: Phone
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              examples:
                Example:
                  value:
                    token: EXAMPLE-TOKEN
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/join:
    post:
      operationId: join_by_code
      description: |-
        Sit at the open table that has this `code`. Joining twice is harmless.

        Wrong codes are rate-limited.
      tags:
      - join
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinByCode'
            examples:
              Example:
                value:
                  code: k7mx-42rh
                  entropy: east42
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`blocked`, `blocked_by_you`, `cannot_be_rated`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                blocked:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked
                    detail: You cannot join this table.
                blocked_by_you:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked_by_you
                    detail: Somebody whom you have blocked sits at this table.
                cannot_be_rated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: cannot_be_rated
                    detail: A rated game needs an account with a confirmed e-mail
                      address.
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: No open table has this code. Check it, or ask whether
                      the game has started.
        '409':
          description: '`too_many_tables`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/leaderboard:
    get:
      operationId: get_leaderboard
      description: Rated players, the best first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - leaderboard
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
              examples:
                Example:
                  value:
                    results:
                    - place: 1
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      rating: 1240
                      rated_games: 5
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/me:
    get:
      operationId: get_me
      description: My profile, and how many turns wait for me.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                Example:
                  value:
                    id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                    name: North
                    avatar: fox
                    guest: false
                    username: north
                    email: north@example.org
                    email_verified: true
                    pending_email: null
                    language: en
                    time_zone: Europe/Berlin
                    created_at: '2027-01-03T10:00:00Z'
                    waiting_turns: 2
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    patch:
      operationId: update_me
      description: Change my name, avatar, language or time zone.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedProfile'
            examples:
              Example:
                value:
                  name: North
                  avatar: fox
                  language: de
                  time_zone: Europe/Berlin
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                Example:
                  value:
                    id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                    name: North
                    avatar: fox
                    guest: false
                    username: north
                    email: north@example.org
                    email_verified: true
                    pending_email: null
                    language: en
                    time_zone: Europe/Berlin
                    created_at: '2027-01-03T10:00:00Z'
                    waiting_turns: 2
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: delete_me
      description: |-
        Delete my account, for good.

        Bots take my live seats. The others keep their records, without my name.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/account:
    post:
      operationId: become_account
      description: Turn this guest into an account. My id, my token and my games stay
        as they are.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Account'
            examples:
              Example:
                value:
                  username: North
                  email: north@example.org
                  password: thirteen tricks a round
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                Example:
                  value:
                    id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                    name: North
                    avatar: fox
                    guest: false
                    username: north
                    email: north@example.org
                    email_verified: true
                    pending_email: null
                    language: en
                    time_zone: Europe/Berlin
                    created_at: '2027-01-03T10:00:00Z'
                    waiting_turns: 2
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`already_an_account`, `email_taken`, `username_taken`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_an_account:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_an_account
                    detail: You already have an account.
                email_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: email_taken
                    detail: Another account has this e-mail address. If it is yours,
                      reset its password.
                username_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: username_taken
                    detail: Somebody already has this username.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/blocks:
    get:
      operationId: list_blocks
      description: The players whom you have blocked.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/me/blocks/{player_id}:
    put:
      operationId: block
      description: A blocked player is muted and cannot join you. Their tables are
        not listed or matched.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: unblock
      description: A blocked player is muted and cannot join you. Their tables are
        not listed or matched.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/channels:
    get:
      operationId: list_channels
      description: The ways in which I am told. A verified e-mail address is one by
        itself.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChannelPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                      type: webhook
                      name: Our chat
                      to: chat.example.org
                      format: slack
                      enabled: true
                      kinds:
                        deadline_near: true
                        your_turn: true
                        stand_in_moved: true
                        seat_lost: true
                        game_ended: true
                        rematch_offered: true
                        game_started: true
                        table_invitation: true
                        contest_started: true
                        contest_ended: true
                        friend_request: true
                        friend_added: true
                        club_contest: true
                        club_table: true
                      error: null
                      created_at: '2027-01-03T10:00:00Z'
                      delivered_at: null
                      dropped_at: null
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/me/channels/{channel_id}:
    get:
      operationId: get_channel
      description: One channel, and how the last attempt on it went.
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    patch:
      operationId: change_channel
      description: Rename a channel, turn it on or off, or choose the kinds of notice
        that it carries.
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedChannelChange'
            examples:
              Example:
                value:
                  kinds:
                    game_started: false
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: remove_channel
      description: Remove a channel. The one for e-mail stays in the list, turned
        off.
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/channels/{channel_id}/test:
    post:
      operationId: test_channel
      description: Send a test, even in quiet hours. It then shows in `delivered_at`
        or `error`.
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '202':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/channels/fcm:
    post:
      operationId: add_fcm
      description: Push to this app until it signs out. Adding it again is harmless.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFcm'
            examples:
              Example:
                value:
                  name: Phone
                  token: c8Zk2w:APA91bExample
        required: true
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`fcm_not_set_up`, `too_many_channels`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                fcm_not_set_up:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: fcm_not_set_up
                    detail: This site does not send notices to apps.
                too_many_channels:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_channels
                    detail: You have as many channels as a player may have. Remove
                      one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/channels/web-push:
    post:
      operationId: add_web_push
      description: Push to this browser until it signs out. Adding it again is harmless.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebPush'
            examples:
              Example:
                value:
                  name: Laptop
                  endpoint: https://push.example.org/send/f3a9
                  expirationTime: null
                  keys:
                    p256dh: BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU
                    auth: AAECAwQFBgcICQoLDA0ODw
        required: true
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`too_many_channels`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_channels:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_channels
                    detail: You have as many channels as a player may have. Remove
                      one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: renew_web_push
      description: |-
        The browser has changed its subscription: move this device's channel to the new one.

        The channel keeps its id and preferences. A device that has none is not given one.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebPush'
            examples:
              Example:
                value:
                  name: Laptop
                  endpoint: https://push.example.org/send/f3a9
                  expirationTime: null
                  keys:
                    p256dh: BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU
                    auth: AAECAwQFBgcICQoLDA0ODw
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/channels/webhook:
    post:
      operationId: add_webhook
      description: Post my notices to a URL. Adding it again is harmless, and shows
        the secret again.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            examples:
              Example:
                value:
                  name: Our chat
                  url: https://chat.example.org/hooks/7c1d
                  format: slack
        required: true
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                Example:
                  value:
                    id: 0b6f4c1e-52d7-4a39-9c58-7e1f3a2d8b40
                    type: webhook
                    name: Our chat
                    to: chat.example.org
                    format: slack
                    enabled: true
                    kinds:
                      deadline_near: true
                      your_turn: true
                      stand_in_moved: true
                      seat_lost: true
                      game_ended: true
                      rematch_offered: true
                      game_started: true
                      table_invitation: true
                      contest_started: true
                      contest_ended: true
                      friend_request: true
                      friend_added: true
                      club_contest: true
                      club_table: true
                    error: null
                    created_at: '2027-01-03T10:00:00Z'
                    delivered_at: null
                    dropped_at: null
                    secret: whsec_ZXhhbXBsZSBleGFtcGxlIGV4YW1wbGUgZXhhbXBsZSE=
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`too_many_channels`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_channels:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_channels
                    detail: You have as many channels as a player may have. Remove
                      one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/deletion:
    post:
      operationId: delete_me_with_password
      description: Delete my account, as `DELETE /me` does, but only if the password
        is right.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deletion'
            examples:
              Example:
                value:
                  password: thirteen tricks a round
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/dismissed-pushes:
    post:
      operationId: dismiss_pushes
      description: Say that this device no longer shows these pushes, so that none
        is sent to clear them.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Dismissal'
            examples:
              Example:
                value:
                  tags:
                  - 6f1c7a5230b94c1e8d275a9be3f04c68
        required: true
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/email:
    put:
      operationId: change_email
      description: |-
        Change my address, and mail a link to the new one.

        A verified address stays in use until that link is opened. Sending it again calls the
        change off.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChange'
            examples:
              Example:
                value:
                  email: south@example.org
                  password: thirteen tricks a round
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                Example:
                  value:
                    id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                    name: North
                    avatar: fox
                    guest: false
                    username: north
                    email: north@example.org
                    email_verified: true
                    pending_email: null
                    language: en
                    time_zone: Europe/Berlin
                    created_at: '2027-01-03T10:00:00Z'
                    waiting_turns: 2
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
                wrong_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: wrong_credentials
                    detail: The username, e-mail address or password is not right.
        '403':
          description: '`account_needed`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                account_needed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: account_needed
                    detail: 'A guest cannot do that. Make an account first: your games
                      stay yours.'
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`email_taken`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                email_taken:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: email_taken
                    detail: Another account has this e-mail address. If it is yours,
                      reset its password.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/email/verification:
    post:
      operationId: resend_verification
      description: Mail another link to my unverified or pending address, if I have
        one.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`account_needed`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                account_needed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: account_needed
                    detail: 'A guest cannot do that. Make an account first: your games
                      stay yours.'
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/export:
    get:
      operationId: export_me
      description: My data, as one JSON file, sent as it is read. Rounds still being
        played are left out.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              examples:
                Example:
                  value:
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                      guest: false
                      username: north
                      email: north@example.org
                      email_verified: true
                      pending_email: null
                      language: en
                      time_zone: Europe/Berlin
                      created_at: '2027-01-03T10:00:00Z'
                    devices:
                    - id: 5d2c9e84-31b7-4f06-8a1d-c7e0b3f59a26
                      kind: token
                      device: Phone
                      current: true
                      created_at: '2027-01-03T10:00:00Z'
                      last_used_at: '2027-02-11T18:30:00Z'
                    records:
                    - id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      name: Friday
                      status: finished
                      prepared: false
                      rated: false
                      sealed: false
                      belongs_to: null
                      rules:
                        target_score: 100
                        max_rounds: 1
                        ties: share
                        seating: draw
                        passing:
                        - left
                        - right
                        - across
                        - hold
                        opening_lead: two_of_clubs
                        points_on_first_trick: false
                        must_break_hearts: true
                        queen_breaks_hearts: false
                        lead_hearts_instead_of_queen: false
                        moon: add
                        sun: 0
                        jack_of_diamonds: 0
                        no_tricks_bonus: 0
                        exact_target: lose
                        boards: 1
                        finish_early: true
                        players: 4
                        teams: false
                        card_points: {}
                      form:
                        standard: true
                        sides:
                        - - 0
                        - - 1
                        - - 2
                        - - 3
                        hand_size: 13
                        all_points: 26
                        suits:
                        - suit: C
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: D
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: H
                          ranks: 23456789TJQKA
                          points:
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                        - suit: S
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 13
                          - 0
                          - 0
                      seats:
                      - seat: 0
                        total: 0
                        away: false
                        player:
                          id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          name: North
                          avatar: fox
                        bot: null
                      - seat: 1
                        total: 3
                        away: false
                        player: null
                        bot: medium
                      - seat: 2
                        total: 15
                        away: false
                        player: null
                        bot: medium
                      - seat: 3
                        total: 8
                        away: false
                        player: null
                        bot: medium
                      draw:
                        cards:
                        - KD
                        - 2H
                        - 7S
                        - KC
                        dealer: 1
                      winners:
                      - 0
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        entropy:
                        - north7
                        secret: 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
                      created_at: '2027-01-03T10:00:00Z'
                      format: hearts-record/1
                      rounds:
                      - number: 1
                        dealer: 1
                        passing: left
                        prepared: false
                        hands:
                        - - 3C
                          - 4C
                          - TC
                          - JC
                          - 3D
                          - 6D
                          - 9D
                          - TD
                          - 2H
                          - 4H
                          - 5H
                          - QH
                          - 7S
                        - - AC
                          - 5D
                          - 7D
                          - QD
                          - AD
                          - 3H
                          - 6H
                          - 7H
                          - 9H
                          - AH
                          - 2S
                          - 5S
                          - 6S
                        - - QC
                          - KC
                          - 4D
                          - 8D
                          - KD
                          - 8H
                          - KH
                          - 3S
                          - 4S
                          - 8S
                          - JS
                          - KS
                          - AS
                        - - 2C
                          - 5C
                          - 6C
                          - 7C
                          - 8C
                          - 9C
                          - 2D
                          - JD
                          - TH
                          - JH
                          - 9S
                          - TS
                          - QS
                        passes:
                        - - 3C
                          - 4C
                          - TC
                        - - AC
                          - 5D
                          - 7D
                        - - QC
                          - KC
                          - 4D
                        - - 2C
                          - 5C
                          - 6C
                        tricks:
                        - leader: 0
                          cards:
                          - 2C
                          - 3C
                          - AC
                          - 7C
                          winner: 2
                        - leader: 2
                          cards:
                          - 5D
                          - 2D
                          - 3D
                          - QD
                          winner: 1
                        - leader: 1
                          cards:
                          - 4C
                          - 7D
                          - 8C
                          - 5C
                          winner: 3
                        - leader: 3
                          cards:
                          - 9C
                          - 6C
                          - TC
                          - 8D
                          winner: 1
                        - leader: 1
                          cards:
                          - AD
                          - KD
                          - 4D
                          - 6D
                          winner: 1
                        - leader: 1
                          cards:
                          - 2S
                          - 3S
                          - 9S
                          - 7S
                          winner: 3
                        - leader: 3
                          cards:
                          - QC
                          - JC
                          - 3H
                          - 8H
                          winner: 3
                        - leader: 3
                          cards:
                          - KC
                          - 9D
                          - 6H
                          - KH
                          winner: 3
                        - leader: 3
                          cards:
                          - JD
                          - TD
                          - 7H
                          - 4S
                          winner: 3
                        - leader: 3
                          cards:
                          - TH
                          - 2H
                          - 9H
                          - 8S
                          winner: 3
                        - leader: 3
                          cards:
                          - JH
                          - 4H
                          - AH
                          - JS
                          winner: 1
                        - leader: 1
                          cards:
                          - 5S
                          - KS
                          - TS
                          - 5H
                          winner: 2
                        - leader: 2
                          cards:
                          - AS
                          - QS
                          - QH
                          - 6S
                          winner: 2
                        trick_points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 2
                        - 2
                        - 1
                        - 3
                        - 3
                        - 1
                        - 14
                        shooter: null
                        bonuses:
                        - []
                        - []
                        - []
                        - []
                        scores:
                        - 0
                        - 3
                        - 15
                        - 8
                        totals:
                        - 0
                        - 3
                        - 15
                        - 8
                        passed_by:
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        played_by:
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                        - player: null
                          by: bot
                        - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          by: player
                        - player: null
                          by: bot
                    statistics:
                      games: 1
                    results: []
                    messages: []
                    channels: []
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/holiday:
    get:
      operationId: get_holiday
      description: Whether you are on holiday, and your allowance.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
              examples:
                Example:
                  value:
                    until: '2027-01-03T10:00:00Z'
                    days_left: 29
                    days_left_after: 23
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: take_holiday
      description: Stop your clocks of an hour or more. On holiday already, `days`
        count from its start.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHoliday'
            examples:
              Example:
                value:
                  days: 7
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
              examples:
                Example:
                  value:
                    until: '2027-01-03T10:00:00Z'
                    days_left: 29
                    days_left_after: 23
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`no_holiday_left`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_holiday_left:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_holiday_left
                    detail: You do not have that many days of holiday left.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: end_holiday
      description: Come back early. Your clocks go on from where they stopped.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Holiday'
              examples:
                Example:
                  value:
                    until: '2027-01-03T10:00:00Z'
                    days_left: 29
                    days_left_after: 23
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/inbox:
    get:
      operationId: get_inbox
      description: All that waits for you, over all your tables and boards.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
              examples:
                Example:
                  value:
                    turns:
                    - table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      turn: 3.2.0
                      round: 3
                      action: play
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      with_people: true
                    talk:
                    - table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      unread: 2
                    rematches:
                    - table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    lost_seats:
                    - table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      name: Friday
                      reason: replaced
                      at: '2027-01-03T10:00:00Z'
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/mutes:
    get:
      operationId: list_mutes
      description: The players whom you have muted.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/me/mutes/{player_id}:
    put:
      operationId: mute
      description: A muted player's messages are hidden from you. They are not told.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: unmute
      description: A muted player's messages are hidden from you. They are not told.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/next-turn:
    get:
      operationId: get_next_turn
      description: 'Your most urgent turn over all tables and boards: by deadline,
        then the oldest.'
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextTurn'
              examples:
                Example:
                  value:
                    table:
                      id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      name: Friday
                      status: playing
                      prepared: false
                      rated: false
                      sealed: false
                      belongs_to: null
                      rules:
                        target_score: 100
                        max_rounds: 1
                        ties: share
                        seating: draw
                        passing:
                        - left
                        - right
                        - across
                        - hold
                        opening_lead: two_of_clubs
                        points_on_first_trick: false
                        must_break_hearts: true
                        queen_breaks_hearts: false
                        lead_hearts_instead_of_queen: false
                        moon: add
                        sun: 0
                        jack_of_diamonds: 0
                        no_tricks_bonus: 0
                        exact_target: lose
                        boards: 1
                        finish_early: true
                        players: 4
                        teams: false
                        card_points: {}
                      form:
                        standard: true
                        sides:
                        - - 0
                        - - 1
                        - - 2
                        - - 3
                        hand_size: 13
                        all_points: 26
                        suits:
                        - suit: C
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: D
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: H
                          ranks: 23456789TJQKA
                          points:
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                        - suit: S
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 13
                          - 0
                          - 0
                      seats:
                      - seat: 0
                        total: 0
                        away: false
                        player:
                          id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          name: North
                          avatar: fox
                        bot: null
                      - seat: 1
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      - seat: 2
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      - seat: 3
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      draw:
                        cards:
                        - KD
                        - 2H
                        - 7S
                        - KC
                        dealer: 1
                      winners: []
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        entropy:
                        - north7
                        secret: null
                      created_at: '2027-01-03T10:00:00Z'
                      visibility: private
                      seq: 18
                      preset: null
                      turn_seconds: null
                      pause_weekends: false
                      time_zone: null
                      unrated_because:
                      - house_rules
                      - no_clock
                      - hints
                      - bots
                      bot_levels:
                      - easy
                      - medium
                      - hard
                      - expert
                      coach: true
                      hints: true
                      memory_aid: true
                      asleep: false
                      host: 0
                      hosting: full
                      you: 0
                      invite: 4be07c91d2a85f3e6b10
                      code: null
                      autoplay: forced
                      missed_turn: false
                      rematch: null
                      rematch_status: null
                      awaited: []
                      rounds_scored: 0
                      waiting:
                      - seat: 0
                        round: 1
                        since: '2027-01-03T10:00:00Z'
                        deadline: null
                        paused_until: null
                      active_at: '2027-01-03T10:00:00Z'
                      rounds:
                      - number: 1
                        dealer: 1
                        passing: left
                        phase: playing
                        hearts_broken: false
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        shooter: null
                        tricks:
                        - leader: 0
                          cards:
                          - 2C
                          - 3C
                          - AC
                          - 7C
                          winner: 2
                        - leader: 2
                          cards:
                          - 5D
                          - 2D
                          winner: null
                        hand:
                        - 5C
                        - 6C
                        - JC
                        - 3D
                        - 6D
                        - 9D
                        - TD
                        - 2H
                        - 4H
                        - 5H
                        - QH
                        - 7S
                        passed:
                        - 3C
                        - 4C
                        - TC
                        received:
                        - 2C
                        - 5C
                        - 6C
                      turns:
                      - id: 1.2.0
                        round: 1
                        action: play
                        count: 1
                        options:
                        - 3D
                        - 6D
                        - 9D
                        - TD
                        ordered: false
                        deadline: null
                      score_sheet: []
                    turn:
                      id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/orders:
    get:
      operationId: get_default_orders
      description: Your orders for every table.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefaultOrders'
              examples:
                Example:
                  value:
                    forced: true
                    default:
                      follow:
                        S:
                        - duck
                      discard:
                      - QS
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: give_default_orders
      description: Replace your orders for every table. A table's own orders override
        them key by key.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DefaultOrders'
            examples:
              Example:
                value:
                  forced: true
                  default:
                    follow:
                      S:
                      - duck
                    discard:
                    - QS
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefaultOrders'
              examples:
                Example:
                  value:
                    forced: true
                    default:
                      follow:
                        S:
                        - duck
                      discard:
                      - QS
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/password:
    put:
      operationId: change_password
      description: Change my password. My other devices are signed out.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
            examples:
              Example:
                value:
                  current_password: thirteen tricks a round
                  new_password: never lead the queen
        required: true
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
                wrong_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: wrong_credentials
                    detail: The username, e-mail address or password is not right.
        '403':
          description: '`account_needed`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                account_needed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: account_needed
                    detail: 'A guest cannot do that. Make an account first: your games
                      stay yours.'
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/quiet-hours:
    get:
      operationId: get_quiet_hours
      description: The part of each day in which my notices wait.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuietHours'
              examples:
                Example:
                  value:
                    start: '22:30'
                    end: 07:00
                    time_zone: Europe/Riga
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: set_quiet_hours
      description: Set quiet hours, in my own time zone. They may run over midnight.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewQuietHours'
            examples:
              Example:
                value:
                  start: '22:30'
                  end: 07:00
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuietHours'
              examples:
                Example:
                  value:
                    start: '22:30'
                    end: 07:00
                    time_zone: Europe/Riga
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: remove_quiet_hours
      description: Be told at any hour. Notices that were waiting for the quiet to
        end go now.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      description: The devices on which I am signed in, browsers too, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 5d2c9e84-31b7-4f06-8a1d-c7e0b3f59a26
                      kind: token
                      device: Phone
                      current: true
                      created_at: '2027-01-03T10:00:00Z'
                      last_used_at: '2027-02-11T18:30:00Z'
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/me/tokens/{token_id}:
    delete:
      operationId: revoke_token
      description: Sign one of my devices out.
      parameters:
      - in: path
        name: token_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/tokens/current:
    delete:
      operationId: sign_out
      description: Sign this device out. A guest who does so has no way back to their
        games.
      tags:
      - me
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/transfer:
    post:
      operationId: transfer_games
      description: |-
        As a guest, move my games to an account of mine. Then sign in to it as usual.

        At a live table where the account sits too, the guest's seat is given up. Sending it again
        is harmless.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
            examples:
              Example:
                value:
                  login: north@example.org
                  password: thirteen tricks a round
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
              examples:
                Example:
                  value:
                    moved: 3
                    left_behind: 0
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
                wrong_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: wrong_credentials
                    detail: The username, e-mail address or password is not right.
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`already_an_account`, `too_many_tables`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_an_account:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: already_an_account
                    detail: You already have an account.
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/password/forgot:
    post:
      operationId: forgot_password
      description: Mail a link that resets the password. The answer is the same for
        an unknown address.
      tags:
      - password
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Email'
            examples:
              Example:
                value:
                  email: north@example.org
        required: true
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/password/reset:
    post:
      operationId: reset_password
      description: Set a new password with a mailed key. Every device is signed out.
      tags:
      - password
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordReset'
            examples:
              Example:
                value:
                  key: EXAMPLE-KEY
                  password: never lead the queen
        required: true
      responses:
        '204':
          description: No response body
        '400':
          description: '`bad_key`, `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_key:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: bad_key
                    detail: This link has been used already, has expired or is incomplete.
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{player_id}:
    get:
      operationId: get_player
      description: A player's statistics and rating.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                Example:
                  value:
                    id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                    name: North
                    avatar: fox
                    games: 12
                    wins: 4
                    rounds: 118
                    points_per_round: 5.91
                    moons: 3
                    queens: 27
                    rating: 1240
                    rated_games: 5
                    forms:
                    - players: 4
                      teams: false
                      card_points: {}
                      standard: true
                      preset: classic
                      games: 12
                      wins: 4
                      rounds: 118
                      points_per_round: 5.91
                      moons: 3
                      queens: 27
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{player_id}/ratings:
    get:
      operationId: list_ratings
      description: What each rated game did to a player's rating, the latest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      - in: query
        name: table
        schema:
          type: string
          format: uuid
        description: Only the change that this table made.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - players
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingChangePage'
              examples:
                Example:
                  value:
                    results:
                    - at: '2027-01-03T10:00:00Z'
                      place: 1
                      before: 1180
                      after: 1240
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/players/{player_id}/report:
    post:
      operationId: report_player
      description: |-
        Bring a player's name or conduct to the administrator's attention.

        Sending it again is harmless.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerReport'
            examples:
              Example:
                value:
                  reason: Threatens the others.
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/presets:
    get:
      operationId: list_presets
      description: |-
        Named rules and clocks, for a new table or a quick match.

        A client that can show only the standard form should offer those with `form.standard`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - presets
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetPage'
              examples:
                Example:
                  value:
                    results:
                    - id: days
                      name: Friends over days
                      about: Four boards side by side, to 100, with a day for each
                        turn.
                      rules:
                        target_score: 100
                        max_rounds: null
                        ties: share
                        seating: draw
                        passing:
                        - left
                        - right
                        - across
                        - hold
                        opening_lead: two_of_clubs
                        points_on_first_trick: false
                        must_break_hearts: true
                        queen_breaks_hearts: false
                        lead_hearts_instead_of_queen: false
                        moon: add
                        sun: 0
                        jack_of_diamonds: 0
                        no_tricks_bonus: 0
                        exact_target: lose
                        boards: 4
                        finish_early: true
                        players: 4
                        teams: false
                        card_points: {}
                      form:
                        standard: true
                        sides:
                        - - 0
                        - - 1
                        - - 2
                        - - 3
                        hand_size: 13
                        all_points: 26
                        suits:
                        - suit: C
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: D
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: H
                          ranks: 23456789TJQKA
                          points:
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                        - suit: S
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 13
                          - 0
                          - 0
                      bot_levels:
                      - easy
                      - medium
                      - hard
                      - expert
                      turn_seconds: 86400
                      rated_only: false
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/push:
    get:
      operationId: get_push
      description: What a device must know before it asks for pushes.
      tags:
      - push
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Push'
              examples:
                Example:
                  value:
                    vapid_public_key: BGsX0fLhLEJH…
                    fcm: false
          description: ''
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/quick-match:
    post:
      operationId: quick_match
      description: Sit at the open public table of a preset that has waited longest,
        or open one.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. Repeat it when you repeat the request.
      - in: query
        name: any_form
        schema:
          type: boolean
        description: Also public tables with other `players`, `teams` or `card_points`.
          Send it if your client can show them.
      tags:
      - quick-match
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickMatch'
            examples:
              Example:
                value:
                  preset: days
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`cannot_be_rated`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cannot_be_rated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: cannot_be_rated
                    detail: A rated game needs an account with a confirmed e-mail
                      address.
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`too_many_tables`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: idempotency_key_reused
                    detail: This Idempotency-Key was used for a different request.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/session:
    get:
      operationId: get_session
      description: Who is signed in on this browser, if anybody, and the CSRF token
        to send.
      tags:
      - session
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    csrf_token: EXAMPLE-CSRF-TOKEN
          description: ''
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: start_session
      description: Sign this browser in. The CSRF token changes.
      tags:
      - session
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
            examples:
              Example:
                value:
                  login: north@example.org
                  password: thirteen tricks a round
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    csrf_token: EXAMPLE-CSRF-TOKEN
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
                wrong_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: wrong_credentials
                    detail: The username, e-mail address or password is not right.
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: end_session
      description: Sign this browser out.
      tags:
      - session
      responses:
        '204':
          description: No response body
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/session/guest:
    post:
      operationId: start_guest_session
      description: |-
        Become a new guest on this browser. The CSRF token changes.

        It is refused while the browser's player is suspended, since their session would be lost.
      tags:
      - session
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestName'
            examples:
              Example:
                value:
                  name: North
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    csrf_token: EXAMPLE-CSRF-TOKEN
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/shared-round:
    get:
      operationId: get_shared_round
      description: The one round that a link opens, with every card open. It needs
        no token.
      parameters:
      - in: query
        name: key
        schema:
          type: string
          minLength: 1
        description: A link's `key`, or the whole link.
        required: true
      tags:
      - shared-round
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedRound'
              examples:
                Example:
                  value:
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      name: North
                      avatar: null
                      bot: null
                    shared_by: 0
                    ended_at: '2027-01-03T10:00:00Z'
                    round:
                      number: 1
                      dealer: 1
                      passing: left
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        - 3D
                        - QD
                        winner: 1
                      - leader: 1
                        cards:
                        - 4C
                        - 7D
                        - 8C
                        - 5C
                        winner: 3
                      - leader: 3
                        cards:
                        - 9C
                        - 6C
                        - TC
                        - 8D
                        winner: 1
                      - leader: 1
                        cards:
                        - AD
                        - KD
                        - 4D
                        - 6D
                        winner: 1
                      - leader: 1
                        cards:
                        - 2S
                        - 3S
                        - 9S
                        - 7S
                        winner: 3
                      - leader: 3
                        cards:
                        - QC
                        - JC
                        - 3H
                        - 8H
                        winner: 3
                      - leader: 3
                        cards:
                        - KC
                        - 9D
                        - 6H
                        - KH
                        winner: 3
                      - leader: 3
                        cards:
                        - JD
                        - TD
                        - 7H
                        - 4S
                        winner: 3
                      - leader: 3
                        cards:
                        - TH
                        - 2H
                        - 9H
                        - 8S
                        winner: 3
                      - leader: 3
                        cards:
                        - JH
                        - 4H
                        - AH
                        - JS
                        winner: 1
                      - leader: 1
                        cards:
                        - 5S
                        - KS
                        - TS
                        - 5H
                        winner: 2
                      - leader: 2
                        cards:
                        - AS
                        - QS
                        - QH
                        - 6S
                        winner: 2
                      shooter: null
                      hands:
                      - - 3C
                        - 4C
                        - TC
                        - JC
                        - 3D
                        - 6D
                        - 9D
                        - TD
                        - 2H
                        - 4H
                        - 5H
                        - QH
                        - 7S
                      - - AC
                        - 5D
                        - 7D
                        - QD
                        - AD
                        - 3H
                        - 6H
                        - 7H
                        - 9H
                        - AH
                        - 2S
                        - 5S
                        - 6S
                      - - QC
                        - KC
                        - 4D
                        - 8D
                        - KD
                        - 8H
                        - KH
                        - 3S
                        - 4S
                        - 8S
                        - JS
                        - KS
                        - AS
                      - - 2C
                        - 5C
                        - 6C
                        - 7C
                        - 8C
                        - 9C
                        - 2D
                        - JD
                        - TH
                        - JH
                        - 9S
                        - TS
                        - QS
                      passes:
                      - - 3C
                        - 4C
                        - TC
                      - - AC
                        - 5D
                        - 7D
                      - - QC
                        - KC
                        - 4D
                      - - 2C
                        - 5C
                        - 6C
                      trick_points:
                      - 0
                      - 0
                      - 0
                      - 0
                      - 0
                      - 0
                      - 2
                      - 2
                      - 1
                      - 3
                      - 3
                      - 1
                      - 14
                      scores:
                      - 0
                      - 3
                      - 15
                      - 8
                      bonuses:
                      - []
                      - []
                      - []
                      - []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: This link has been taken back, or it is not complete.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/stream:
    get:
      operationId: stream_my_tables
      description: |-
        The events of every table where you have a seat.

        The first message is `ready`. An unnamed message holds a `table` id and an `Event` under
        `event`. `gone` names a `table` where you no longer sit, and `talk` one with new talk.
        `turns` is as in the stream of one table.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: As `after`.
      - in: query
        name: after
        schema:
          type: string
          maxLength: 27000
        description: The last id that you have. Without one, the stream begins now.
      - in: query
        name: turns
        schema:
          type: boolean
          default: false
        description: Also send the message `turns` whenever yours change.
      tags:
      - stream
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                Messages:
                  value: |+
                    event: ready
                    id: azm2dA
                    data: {}

                    id: azm2dG8celKdDkuKo_QsXY57H5AAAAAq
                    data: {"table":"6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90","event":{"seq":42,"type":"played","round":3,"at":"2027-01-03T10:00:00Z","waiting_for":[2],"card":"5D","hearts_broken":false,"seat":1,"player":null,"by":"bot"}}

          description: Server-sent events.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables:
    get:
      operationId: list_tables
      description: |-
        The public tables, newest first; or mine, the most urgent first.

        A public table is left out if a block stands between you and somebody at it. So is one of
        another form of the game, unless you ask for it.
      parameters:
      - in: query
        name: any_form
        schema:
          type: boolean
        description: Also public tables with other `players`, `teams` or `card_points`.
          Send it if your client can show them.
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: query
        name: mine
        schema:
          type: boolean
        description: My tables, not the public ones.
      - in: query
        name: my_turn
        schema:
          type: boolean
        description: Those that wait for me.
      - in: query
        name: preset
        schema:
          type: string
          x-spec-enum-id: d36ce4e7daee9581
          minLength: 1
          x-extensible-enum:
          - classic
          - evening
          - rated
          - week
          - days
          - omnibus
          - three
          - five
          - six
          - partners
          - black_maria
          - spot
          description: 'Known values: `classic`, `evening`, `rated`, `week`, `days`,
            `omnibus`, `three`, `five`, `six`, `partners`, `black_maria`, `spot`.'
        description: Only its tables, whatever their form.
      - in: query
        name: status
        schema:
          type: array
          items:
            enum:
            - open
            - seating
            - playing
            - finished
            - abandoned
            type: string
            x-spec-enum-id: c9b67f3c5a61e595
        description: Repeat it to take several.
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
              examples:
                Example:
                  value:
                    results:
                    - id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                      name: Friday
                      status: playing
                      prepared: false
                      rated: false
                      sealed: false
                      belongs_to: null
                      rules:
                        target_score: 100
                        max_rounds: 1
                        ties: share
                        seating: draw
                        passing:
                        - left
                        - right
                        - across
                        - hold
                        opening_lead: two_of_clubs
                        points_on_first_trick: false
                        must_break_hearts: true
                        queen_breaks_hearts: false
                        lead_hearts_instead_of_queen: false
                        moon: add
                        sun: 0
                        jack_of_diamonds: 0
                        no_tricks_bonus: 0
                        exact_target: lose
                        boards: 1
                        finish_early: true
                        players: 4
                        teams: false
                        card_points: {}
                      form:
                        standard: true
                        sides:
                        - - 0
                        - - 1
                        - - 2
                        - - 3
                        hand_size: 13
                        all_points: 26
                        suits:
                        - suit: C
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: D
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                        - suit: H
                          ranks: 23456789TJQKA
                          points:
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                          - 1
                        - suit: S
                          ranks: 23456789TJQKA
                          points:
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 0
                          - 13
                          - 0
                          - 0
                      seats:
                      - seat: 0
                        total: 0
                        away: false
                        player:
                          id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          name: North
                          avatar: fox
                        bot: null
                      - seat: 1
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      - seat: 2
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      - seat: 3
                        total: 0
                        away: false
                        player: null
                        bot: medium
                      draw:
                        cards:
                        - KD
                        - 2H
                        - 7S
                        - KC
                        dealer: 1
                      winners: []
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        entropy:
                        - north7
                        secret: null
                      created_at: '2027-01-03T10:00:00Z'
                      visibility: private
                      seq: 18
                      preset: null
                      turn_seconds: null
                      pause_weekends: false
                      time_zone: null
                      unrated_because:
                      - house_rules
                      - no_clock
                      - hints
                      - bots
                      bot_levels:
                      - easy
                      - medium
                      - hard
                      - expert
                      coach: true
                      hints: true
                      memory_aid: true
                      asleep: false
                      host: 0
                      hosting: full
                      you: 0
                      invite: 4be07c91d2a85f3e6b10
                      code: null
                      autoplay: forced
                      missed_turn: false
                      rematch: null
                      rematch_status: null
                      awaited: []
                      rounds_scored: 0
                      waiting:
                      - seat: 0
                        round: 1
                        since: '2027-01-03T10:00:00Z'
                        deadline: null
                        paused_until: null
                      active_at: '2027-01-03T10:00:00Z'
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
    post:
      operationId: create_table
      description: Open a table and take seat 0. It starts by itself when its last
        seat is taken.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. Repeat it when you repeat the request.
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            examples:
              Example:
                value:
                  name: Friday
                  preset: week
                  rules:
                    jack_of_diamonds: -10
                  bots:
                  - easy
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '409':
          description: '`too_many_tables`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: idempotency_key_reused
                    detail: This Idempotency-Key was used for a different request.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}:
    get:
      operationId: get_table
      description: The table as you may see it.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: query
        name: invite
        schema:
          type: string
        description: Lets a guest look before joining.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: Unchanged.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    patch:
      operationId: change_terms
      description: |-
        As the host, change the terms that you name, until somebody else sits down.

        `memory_aid` can be changed at any time.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTerms'
            examples:
              Example:
                value:
                  rules:
                    target_score: 50
                  memory_aid: false
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/away:
    post:
      operationId: hand_over
      description: Let a stand-in play for you until you are back.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/back:
    post:
      operationId: come_back
      description: Take your seat back from the stand-in. Moving, or giving orders,
        does the same.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/cancel:
    post:
      operationId: cancel_table
      description: As the host, abandon a table that has not started or has no other
        person at it.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/events:
    get:
      operationId: list_events
      description: What has happened after an event, oldest first.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` that you have.
      - in: query
        name: invite
        schema:
          type: string
        description: Lets a guest look before joining.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 500.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                Example:
                  value:
                    results:
                    - seq: 1
                      type: joined
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                      entropy: north7
                    - seq: 2
                      type: drew
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 2
                      cards:
                      - 7S
                      - 2H
                      - KD
                      - KC
                      dealer: 1
                    - seq: 3
                      type: seated
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      to: 0
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                      seat: 2
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 4
                      type: dealt
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      - 1
                      - 2
                      - 3
                      dealer: 1
                      passing: left
                      batch:
                      - 1
                      hand:
                      - 3C
                      - 4C
                      - TC
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                    - seq: 5
                      type: passed
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      seat: 3
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 6
                      type: exchanged
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      received:
                      - 2C
                      - 5C
                      - 6C
                    - seq: 7
                      type: played
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      card: 6S
                      hearts_broken: true
                      seat: 1
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 8
                      type: trick_taken
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      trick: 13
                      leader: 2
                      cards:
                      - AS
                      - QS
                      - QH
                      - 6S
                      winner: 2
                      points: 14
                      points_taken: 14
                    - seq: 9
                      type: round_ended
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      points:
                      - 0
                      - 3
                      - 15
                      - 8
                      shooter: null
                      points_by_seat:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 10
                      type: scored
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      scores:
                      - 0
                      - 3
                      - 15
                      - 8
                      totals:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 11
                      type: game_ended
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      winners:
                      - 0
                      totals:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 12
                      type: left
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: medium
                      reason: left
                    - seq: 13
                      type: away
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      reason: missed_turns
                    - seq: 14
                      type: back
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 15
                      type: host_changed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 16
                      type: clocks_moved
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      reason: holiday
                    - seq: 17
                      type: abandoned
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      reason: cancelled
                    - seq: 18
                      type: rematch_offered
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 19
                      type: terms_changed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 20
                      type: invite_renewed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/tables/{table_id}/first-try:
    get:
      operationId: get_first_try
      description: Where you first played the deal that this table plays again.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FirstTry'
              examples:
                Example:
                  value:
                    table: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    round: 3
                    seat: 2
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/hint:
    post:
      operationId: get_hint
      description: |-
        What the expert would pick, seeing only what you see. Nothing is played.

        Without `explain`, the answer is a move that can be sent as it is.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            examples:
              Example:
                value:
                  turn: 3.2.0
                  explain: true
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              examples:
                Example:
                  value:
                    turn: 3.2.0
                    pick:
                    - 9S
                    why:
                      instead_of:
                      - KS
                      better: true
                      differences:
                      - outcome: queen
                        with_expert: 0.1
                        with_other: 0.42
                        favours: expert
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `hints_off`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                hints_off:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: hints_off
                    detail: This table does not allow hints.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`no_coach`, `not_your_turn`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_coach:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_coach
                    detail: Hints and reviews come from the expert bot, which plays
                      only the game for four, with no partners and the standard card
                      values.
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_your_turn
                    detail: It is not your turn.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/invite:
    post:
      operationId: renew_invite
      description: As the host, replace the invite and the code. All earlier ones
        stop working.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/join:
    post:
      operationId: join_table
      description: |-
        Take a free seat, or the one that a substitute's invite offers.

        Joining twice is harmless.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Join'
            examples:
              Example:
                value:
                  invite: 4be07c91d2a85f3e6b10
                  entropy: east42
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`blocked`, `blocked_by_you`, `cannot_be_rated`, `csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                blocked:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked
                    detail: You cannot join this table.
                blocked_by_you:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked_by_you
                    detail: Somebody whom you have blocked sits at this table.
                cannot_be_rated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: cannot_be_rated
                    detail: A rated game needs an account with a confirmed e-mail
                      address.
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`no_substitute`, `table_full`, `too_many_tables`, `wrong_player`,
            `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_substitute:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_substitute
                    detail: A substitute can only take the seat of somebody who is
                      away.
                table_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: table_full
                    detail: Every seat at this table is taken.
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/leave:
    post:
      operationId: leave_table
      description: Give up your seat for good. After the start a bot takes it over.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/memory-aid:
    get:
      operationId: get_memory_aid
      description: For each board, what you would know if you forgot nothing.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemoryAid'
              examples:
                Example:
                  value:
                    seq: 18
                    rounds:
                    - round: 1
                      suits:
                      - suit: C
                        gone:
                        - 2C
                        - 3C
                        - 7C
                        - AC
                        out: 6
                        void: []
                      - suit: D
                        gone:
                        - 2D
                        - 5D
                        out: 7
                        void: []
                      - suit: H
                        gone: []
                        out: 9
                        void: []
                      - suit: S
                        gone: []
                        out: 12
                        void: []
                      queen:
                        place: out
                        seat: null
                      passed:
                      - card: 3C
                        to: 1
                        played: true
                      - card: 4C
                        to: 1
                        played: false
                      - card: TC
                        to: 1
                        played: false
                      received:
                      - card: 2C
                        by: 3
                        played: true
                      - card: 5C
                        by: 3
                        played: false
                      - card: 6C
                        by: 3
                        played: false
                      could_shoot:
                      - 0
                      - 1
                      - 2
                      - 3
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`memory_aid_off`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                memory_aid_off:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: memory_aid_off
                    detail: The host has turned the memory aid off at this table.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/messages:
    get:
      operationId: list_messages
      description: The table's talk, oldest first, without those whom you have muted
        or blocked.
      parameters:
      - in: query
        name: after
        schema:
          type: string
          default: '0'
          pattern: ^[0-9]{1,18}$
          minLength: 1
        description: The `id` of the last message that you have.
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MessagePage'
              examples:
                Example:
                  value:
                    results:
                    - id: '17'
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      text: Well played!
                      at: '2027-01-03T10:00:00Z'
                    next: null
                    hidden:
                    - '12'
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
    post:
      operationId: say
      description: |-
        Say something to the people seated at the table.

        At a public table an offensive word is refused as `invalid`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. Repeat it when you repeat the request.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
            examples:
              Example:
                value:
                  text: Well played!
        required: true
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Message'
              examples:
                Example:
                  value:
                    id: '17'
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
                    text: Well played!
                    at: '2027-01-03T10:00:00Z'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: idempotency_key_reused
                    detail: This Idempotency-Key was used for a different request.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/messages/{message_id}/report:
    post:
      operationId: report_message
      description: Bring a message to the administrator's attention.
      parameters:
      - in: path
        name: message_id
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Report'
            examples:
              Example:
                value:
                  reason: Insults.
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/messages/read:
    put:
      operationId: mark_read
      description: Say how far you have read the talk, for the inbox on all your devices.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Read'
            examples:
              Example:
                value:
                  message: '17'
        required: true
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/missed:
    get:
      operationId: list_missed
      description: The events since you last moved, or last said that you had looked.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 500.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                Example:
                  value:
                    results:
                    - seq: 1
                      type: joined
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                      entropy: north7
                    - seq: 2
                      type: drew
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 2
                      cards:
                      - 7S
                      - 2H
                      - KD
                      - KC
                      dealer: 1
                    - seq: 3
                      type: seated
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      to: 0
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                      seat: 2
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 4
                      type: dealt
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      - 1
                      - 2
                      - 3
                      dealer: 1
                      passing: left
                      batch:
                      - 1
                      hand:
                      - 3C
                      - 4C
                      - TC
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                    - seq: 5
                      type: passed
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      seat: 3
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 6
                      type: exchanged
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for:
                      - 0
                      received:
                      - 2C
                      - 5C
                      - 6C
                    - seq: 7
                      type: played
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      card: 6S
                      hearts_broken: true
                      seat: 1
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      by: player
                    - seq: 8
                      type: trick_taken
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      trick: 13
                      leader: 2
                      cards:
                      - AS
                      - QS
                      - QH
                      - 6S
                      winner: 2
                      points: 14
                      points_taken: 14
                    - seq: 9
                      type: round_ended
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      points:
                      - 0
                      - 3
                      - 15
                      - 8
                      shooter: null
                      points_by_seat:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 10
                      type: scored
                      round: 1
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      scores:
                      - 0
                      - 3
                      - 15
                      - 8
                      totals:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 11
                      type: game_ended
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      winners:
                      - 0
                      totals:
                      - 0
                      - 3
                      - 15
                      - 8
                    - seq: 12
                      type: left
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: medium
                      reason: left
                    - seq: 13
                      type: away
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      reason: missed_turns
                    - seq: 14
                      type: back
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 15
                      type: host_changed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 16
                      type: clocks_moved
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      reason: holiday
                    - seq: 17
                      type: abandoned
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      reason: cancelled
                    - seq: 18
                      type: rematch_offered
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 19
                      type: terms_changed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    - seq: 20
                      type: invite_renewed
                      round: null
                      at: '2027-01-03T10:00:00Z'
                      waiting_for: []
                      seat: 0
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/tables/{table_id}/moves:
    post:
      operationId: make_move
      description: Take one of your turns. Sending the same move again is always safe.
      parameters:
      - in: header
        name: Prefer
        schema:
          type: string
        description: '`return=minimal` asks for no view back.'
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
            examples:
              Example:
                value:
                  turn: 3.2.0
                  pick:
                  - 4D
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '204':
          description: The move is stored, and no view was wanted.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`not_your_turn`, `turn_over`, `wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: not_your_turn
                    detail: It is not your turn.
                turn_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: turn_over
                    detail: That turn has already been taken.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '422':
          description: '`card_not_held`, `hearts_not_broken`, `must_follow_suit`,
            `no_points_on_first_trick`, `wrong_count`, `wrong_opening_lead`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                card_not_held:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: card_not_held
                    detail: You do not hold that card.
                hearts_not_broken:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: hearts_not_broken
                    detail: You may not lead a heart until hearts are broken.
                must_follow_suit:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: must_follow_suit
                    detail: You must follow clubs.
                no_points_on_first_trick:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: no_points_on_first_trick
                    detail: Hearts and the queen of spades may not be played to the
                      first trick.
                wrong_count:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: wrong_count
                    detail: Pass three different cards.
                wrong_opening_lead:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: wrong_opening_lead
                    detail: You must lead the two of clubs.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/orders:
    get:
      operationId: get_orders
      description: Your orders at this table, over your default ones.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Orders'
              examples:
                Example:
                  value:
                    forced: true
                    rounds:
                      '3':
                        follow:
                          C:
                          - duck
                          - highest
                        lead:
                        - 3D
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: give_orders
      description: Replace your orders at this table. They apply at once if it is
        your turn.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Orders'
            examples:
              Example:
                value:
                  forced: true
                  rounds:
                    '3':
                      follow:
                        C:
                        - duck
                        - highest
                      lead:
                      - 3D
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Orders'
              examples:
                Example:
                  value:
                    forced: true
                    rounds:
                      '3':
                        follow:
                          C:
                          - duck
                          - highest
                        lead:
                        - 3D
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    patch:
      operationId: change_orders
      description: Replace only the keys that you give. They apply at once if it is
        your turn.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedOrders'
            examples:
              Example:
                value:
                  forced: true
                  rounds:
                    '3':
                      follow:
                        C:
                        - duck
                        - highest
                      lead:
                      - 3D
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Orders'
              examples:
                Example:
                  value:
                    forced: true
                    rounds:
                      '3':
                        follow:
                          C:
                          - duck
                          - highest
                        lead:
                        - 3D
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/recap:
    get:
      operationId: get_recap
      description: Board by board, what has happened since you last moved or looked
        there.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recap'
              examples:
                Example:
                  value:
                    seq: 18
                    rounds:
                    - round: 1
                      events:
                      - seq: 7
                        type: played
                        round: 1
                        at: '2027-01-03T10:00:00Z'
                        waiting_for: []
                        card: 6S
                        hearts_broken: true
                        seat: 1
                        player:
                          id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                          name: North
                          avatar: fox
                        by: player
                      result: null
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/record:
    get:
      operationId: get_record
      description: The scored rounds with every card open.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: finished
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 3
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 15
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 8
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners:
                    - 0
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
                    created_at: '2027-01-03T10:00:00Z'
                    format: hearts-record/1
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      prepared: false
                      hands:
                      - - 3C
                        - 4C
                        - TC
                        - JC
                        - 3D
                        - 6D
                        - 9D
                        - TD
                        - 2H
                        - 4H
                        - 5H
                        - QH
                        - 7S
                      - - AC
                        - 5D
                        - 7D
                        - QD
                        - AD
                        - 3H
                        - 6H
                        - 7H
                        - 9H
                        - AH
                        - 2S
                        - 5S
                        - 6S
                      - - QC
                        - KC
                        - 4D
                        - 8D
                        - KD
                        - 8H
                        - KH
                        - 3S
                        - 4S
                        - 8S
                        - JS
                        - KS
                        - AS
                      - - 2C
                        - 5C
                        - 6C
                        - 7C
                        - 8C
                        - 9C
                        - 2D
                        - JD
                        - TH
                        - JH
                        - 9S
                        - TS
                        - QS
                      passes:
                      - - 3C
                        - 4C
                        - TC
                      - - AC
                        - 5D
                        - 7D
                      - - QC
                        - KC
                        - 4D
                      - - 2C
                        - 5C
                        - 6C
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        - 3D
                        - QD
                        winner: 1
                      - leader: 1
                        cards:
                        - 4C
                        - 7D
                        - 8C
                        - 5C
                        winner: 3
                      - leader: 3
                        cards:
                        - 9C
                        - 6C
                        - TC
                        - 8D
                        winner: 1
                      - leader: 1
                        cards:
                        - AD
                        - KD
                        - 4D
                        - 6D
                        winner: 1
                      - leader: 1
                        cards:
                        - 2S
                        - 3S
                        - 9S
                        - 7S
                        winner: 3
                      - leader: 3
                        cards:
                        - QC
                        - JC
                        - 3H
                        - 8H
                        winner: 3
                      - leader: 3
                        cards:
                        - KC
                        - 9D
                        - 6H
                        - KH
                        winner: 3
                      - leader: 3
                        cards:
                        - JD
                        - TD
                        - 7H
                        - 4S
                        winner: 3
                      - leader: 3
                        cards:
                        - TH
                        - 2H
                        - 9H
                        - 8S
                        winner: 3
                      - leader: 3
                        cards:
                        - JH
                        - 4H
                        - AH
                        - JS
                        winner: 1
                      - leader: 1
                        cards:
                        - 5S
                        - KS
                        - TS
                        - 5H
                        winner: 2
                      - leader: 2
                        cards:
                        - AS
                        - QS
                        - QH
                        - 6S
                        winner: 2
                      trick_points:
                      - 0
                      - 0
                      - 0
                      - 0
                      - 0
                      - 0
                      - 2
                      - 2
                      - 1
                      - 3
                      - 3
                      - 1
                      - 14
                      shooter: null
                      bonuses:
                      - []
                      - []
                      - []
                      - []
                      scores:
                      - 0
                      - 3
                      - 15
                      - 8
                      totals:
                      - 0
                      - 3
                      - 15
                      - 8
                      passed_by:
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      played_by:
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
                      - player: null
                        by: bot
                      - player: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        by: player
                      - player: null
                        by: bot
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/tables/{table_id}/rematch:
    post:
      operationId: rematch
      description: Offer or accept another game with the same people and rules. Answers
        with its table.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SittingDown'
            examples:
              Example:
                value:
                  entropy: east42
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`blocked`, `blocked_by_you`, `csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                blocked:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked
                    detail: You cannot join this table.
                blocked_by_you:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: blocked_by_you
                    detail: Somebody whom you have blocked sits at this table.
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`table_full`, `too_many_tables`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: table_full
                    detail: Every seat at this table is taken.
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/report:
    post:
      operationId: report_table
      description: |-
        Bring the name of a table that you can see to the administrator's attention.

        Sending it again is harmless. A table with no name is `wrong_status`.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableReport'
            examples:
              Example:
                value:
                  reason: The name is an insult.
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/rounds/{number}/again:
    post:
      operationId: play_round_again
      description: |-
        Open a table that deals this scored round again, against `hard` bots.

        You sit in seat 0, with the hand that you had. A spectator gets the hand of seat 0.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. Repeat it when you repeat the request.
      - in: path
        name: number
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Entropy'
            examples:
              Example:
                value:
                  entropy: north7
      security:
      - token: []
      - session: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`deals_sealed`, `too_many_tables`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                deals_sealed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: deals_sealed
                    detail: Others are still to play these deals. This can be done
                      once they are revealed.
                too_many_tables:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_many_tables
                    detail: You sit at too many tables. Finish or leave one first.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '422':
          description: '`idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Entity
                    status: 422
                    code: idempotency_key_reused
                    detail: This Idempotency-Key was used for a different request.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/rounds/{number}/review:
    get:
      operationId: get_review
      description: A review that you have asked for.
      parameters:
      - in: path
        name: number
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                Example:
                  value:
                    round: 3
                    status: ready
                    seat: 2
                    shooter: null
                    decisions:
                    - action: play
                      trick: 4
                      pick:
                      - KS
                      expert:
                      - 9S
                      why:
                        instead_of:
                        - KS
                        better: true
                        differences:
                        - outcome: queen
                          with_expert: 0.1
                          with_other: 0.42
                          favours: expert
                      cost: 4.2
                      standard_error: 0.6
                      mistake: true
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`no_coach`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_coach:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_coach
                    detail: Hints and reviews come from the expert bot, which plays
                      only the game for four, with no partners and the standard card
                      values.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: ask_for_review
      description: Ask for a review of your decisions in a scored round. Fetch it
        while it is `pending`.
      parameters:
      - in: path
        name: number
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                Example:
                  value:
                    round: 3
                    status: ready
                    seat: 2
                    shooter: null
                    decisions:
                    - action: play
                      trick: 4
                      pick:
                      - KS
                      expert:
                      - 9S
                      why:
                        instead_of:
                        - KS
                        better: true
                        differences:
                        - outcome: queen
                          with_expert: 0.1
                          with_other: 0.42
                          favours: expert
                      cost: 4.2
                      standard_error: 0.6
                      mistake: true
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`no_coach`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_coach:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_coach
                    detail: Hints and reviews come from the expert bot, which plays
                      only the game for four, with no partners and the standard card
                      values.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/rounds/{number}/share:
    put:
      operationId: share_round
      description: A link that opens this scored round for anybody. Asking again gives
        the same link.
      parameters:
      - in: path
        name: number
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Share'
              examples:
                Example:
                  value:
                    round: 1
                    key: 5d1f0c9a7be24386a0c47e19
                    url: https://hearts.example.org/shared?key=5d1f0c9a7be24386a0c47e19
                    created_at: '2027-01-03T10:00:00Z'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`deals_sealed`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                deals_sealed:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: deals_sealed
                    detail: Others are still to play these deals. This can be done
                      once they are revealed.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: take_back_share
      description: Stop your link to this round from working, for good.
      parameters:
      - in: path
        name: number
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/seats/{seat}:
    put:
      operationId: seat_bot
      description: As the host, put a bot in a free seat.
      parameters:
      - in: path
        name: seat
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bot'
            examples:
              Example:
                value:
                  bot: medium
        required: true
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`table_full`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: table_full
                    detail: Every seat at this table is taken.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: clear_seat
      description: As the host, remove a bot or a player before the start.
      parameters:
      - in: path
        name: seat
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/seats/{seat}/invite:
    post:
      operationId: invite_substitute
      description: As the host, get an invite to the seat of somebody who is away.
      parameters:
      - in: path
        name: seat
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstituteInvite'
              examples:
                Example:
                  value:
                    invite: 9d31f6a07c5e42b8e1d4
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`no_substitute`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_substitute:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: no_substitute
                    detail: A substitute can only take the seat of somebody who is
                      away.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/seats/{seat}/player:
    put:
      operationId: change_seat
      description: |-
        Before the start, move to this seat. A bot that sits there gets your old one.

        The host can also change places with a person, or move somebody else.
      parameters:
      - in: path
        name: seat
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatPlayer'
            examples:
              Example:
                value: {}
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_host`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_host:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_host
                    detail: Only the table's host can do that.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/seats/{seat}/stand-in:
    post:
      operationId: call_stand_in
      description: With no clock, call the stand-in for somebody who has kept you
        waiting three days.
      parameters:
      - in: path
        name: seat
        schema:
          type: string
        required: true
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                Example:
                  value:
                    id: 6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90
                    name: Friday
                    status: playing
                    prepared: false
                    rated: false
                    sealed: false
                    belongs_to: null
                    rules:
                      target_score: 100
                      max_rounds: 1
                      ties: share
                      seating: draw
                      passing:
                      - left
                      - right
                      - across
                      - hold
                      opening_lead: two_of_clubs
                      points_on_first_trick: false
                      must_break_hearts: true
                      queen_breaks_hearts: false
                      lead_hearts_instead_of_queen: false
                      moon: add
                      sun: 0
                      jack_of_diamonds: 0
                      no_tricks_bonus: 0
                      exact_target: lose
                      boards: 1
                      finish_early: true
                      players: 4
                      teams: false
                      card_points: {}
                    form:
                      standard: true
                      sides:
                      - - 0
                      - - 1
                      - - 2
                      - - 3
                      hand_size: 13
                      all_points: 26
                      suits:
                      - suit: C
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: D
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                      - suit: H
                        ranks: 23456789TJQKA
                        points:
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                        - 1
                      - suit: S
                        ranks: 23456789TJQKA
                        points:
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 0
                        - 13
                        - 0
                        - 0
                    seats:
                    - seat: 0
                      total: 0
                      away: false
                      player:
                        id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                        name: North
                        avatar: fox
                      bot: null
                    - seat: 1
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 2
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    - seat: 3
                      total: 0
                      away: false
                      player: null
                      bot: medium
                    draw:
                      cards:
                      - KD
                      - 2H
                      - 7S
                      - KC
                      dealer: 1
                    winners: []
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      entropy:
                      - north7
                      secret: null
                    created_at: '2027-01-03T10:00:00Z'
                    visibility: private
                    seq: 18
                    preset: null
                    turn_seconds: null
                    pause_weekends: false
                    time_zone: null
                    unrated_because:
                    - house_rules
                    - no_clock
                    - hints
                    - bots
                    bot_levels:
                    - easy
                    - medium
                    - hard
                    - expert
                    coach: true
                    hints: true
                    memory_aid: true
                    asleep: false
                    host: 0
                    hosting: full
                    you: 0
                    invite: 4be07c91d2a85f3e6b10
                    code: null
                    autoplay: forced
                    missed_turn: false
                    rematch: null
                    rematch_status: null
                    awaited: []
                    rounds_scored: 0
                    waiting:
                    - seat: 0
                      round: 1
                      since: '2027-01-03T10:00:00Z'
                      deadline: null
                      paused_until: null
                    active_at: '2027-01-03T10:00:00Z'
                    rounds:
                    - number: 1
                      dealer: 1
                      passing: left
                      phase: playing
                      hearts_broken: false
                      points:
                      - 0
                      - 0
                      - 0
                      - 0
                      shooter: null
                      tricks:
                      - leader: 0
                        cards:
                        - 2C
                        - 3C
                        - AC
                        - 7C
                        winner: 2
                      - leader: 2
                        cards:
                        - 5D
                        - 2D
                        winner: null
                      hand:
                      - 5C
                      - 6C
                      - JC
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      - 2H
                      - 4H
                      - 5H
                      - QH
                      - 7S
                      passed:
                      - 3C
                      - 4C
                      - TC
                      received:
                      - 2C
                      - 5C
                      - 6C
                    turns:
                    - id: 1.2.0
                      round: 1
                      action: play
                      count: 1
                      options:
                      - 3D
                      - 6D
                      - 9D
                      - TD
                      ordered: false
                      deadline: null
                    score_sheet: []
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`too_soon`, `wrong_player`, `wrong_status`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_soon:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: too_soon
                    detail: The stand-in can be called at a table with no clock, after
                      three days' wait.
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
                wrong_status:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_status
                    detail: That cannot be done at this stage of the game.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/seen:
    put:
      operationId: mark_seen
      description: Say how far you have looked, for all your devices.
      parameters:
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Seen'
            examples:
              Example:
                value:
                  seq: 41
                  rounds:
                  - 3
        required: true
      security:
      - token: []
      - session: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`csrf_failed`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                csrf_failed:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: csrf_failed
                    detail: The CSRF check failed. Reload the page and try again.
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tables/{table_id}/shares:
    get:
      operationId: list_shares
      description: Your links to this table's rounds.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: Comes with the `next` address.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
        description: The most rows in a page, up to 50.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: header
        name: If-None-Match
        description: Your last `ETag`.
        schema:
          type: string
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharePage'
              examples:
                Example:
                  value:
                    results:
                    - round: 1
                      key: 5d1f0c9a7be24386a0c47e19
                      url: https://hearts.example.org/shared?key=5d1f0c9a7be24386a0c47e19
                      created_at: '2027-01-03T10:00:00Z'
                    next: null
          description: ''
          headers:
            ETag:
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    code: not_seated
                    detail: You have no seat at this table.
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '304':
          description: Unchanged.
          headers:
            ETag:
              schema:
                type: string
  /api/v1/tables/{table_id}/stream:
    get:
      operationId: stream_table
      description: |-
        The table's events as they happen, from the one after yours.

        An unnamed message is an `Event`, and its id is the `seq`. The message `talk` tells a
        seated player to fetch the table talk. The message `turns`, if you ask for it, holds the
        `table` id, a `seq`, and under `turns` each `Turn` that was open for you at that `seq`.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: As `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` that you have.
      - in: query
        name: invite
        schema:
          type: string
        description: Lets a guest look before joining.
      - in: path
        name: table_id
        schema:
          type: string
        required: true
      - in: query
        name: turns
        schema:
          type: boolean
          default: false
        description: Also send the message `turns` whenever yours change.
      tags:
      - tables
      security:
      - token: []
      - session: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                Messages:
                  value: |+
                    id: 42
                    data: {"seq":42,"type":"played","round":3,"at":"2027-01-03T10:00:00Z","waiting_for":[2],"card":"5D","hearts_broken":false,"seat":1,"player":null,"by":"bot"}

                    event: turns
                    data: {"table":"6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90","seq":42,"turns":[{"id":"3.2.2","round":3,"action":"play","count":1,"options":["4D","JD"],"ordered":false,"deadline":null}]}

          description: Server-sent events.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    code: not_found
                    detail: There is nothing here, or it is not yours to see.
        '409':
          description: '`wrong_player`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_player:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    code: wrong_player
                    detail: Somebody else is now signed in on this browser. Reload
                      the page.
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens:
    post:
      operationId: sign_in
      description: Get a token for this device. It works until it is revoked.
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
            examples:
              Example:
                value:
                  login: north
                  password: thirteen tricks a round
                  device: Tablet
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              examples:
                Example:
                  value:
                    token: EXAMPLE-TOKEN
                    player:
                      id: 0b6f1c52-7a0e-4d3b-9c55-2f6d8e1a4b70
                      name: North
                      avatar: fox
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    code: invalid
                    detail: 'colour: There is no such field.'
                    errors:
                      colour:
                      - There is no such field.
        '401':
          description: '`not_authenticated`, `wrong_credentials`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: not_authenticated
                    detail: 'Sign in first: this needs a valid token.'
                wrong_credentials:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    code: wrong_credentials
                    detail: The username, e-mail address or password is not right.
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Request Entity Too Large
                    status: 413
                    code: too_large
                    detail: A request's body may be 64 KB at most.
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    code: unsupported_media_type
                    detail: 'Send JSON, with the header Content-Type: application/json.'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    code: throttled
                    detail: Too many requests. Wait a little, then try again.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    code: unavailable
                    detail: The server cannot do that just now. Try again in a moment.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
components:
  schemas:
    AbandonedEvent:
      type: object
      description: The table is `abandoned`.
      properties:
        type:
          type: string
          x-spec-enum-id: 861fe9bedb13cab4
          x-extensible-enum:
          - abandoned
          description: 'Known values: `abandoned`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        reason:
          type: string
          description: '`cancelled`, `everybody_left`, `forgotten` or `administrator`.'
      required:
      - at
      - reason
      - round
      - seq
      - type
      - waiting_for
    About:
      type: object
      properties:
        version:
          type: string
          description: The server's release. Test `capabilities`, not it.
        capabilities:
          type: array
          items:
            type: string
          description: 'What this server can do. Ignore words that you do not know.
            `stream_turns`: streams take `?turns=true`. `minimal_moves`: moves take
            `Prefer: return=minimal`. `websocket`: a stream can be opened as a WebSocket,
            which also takes moves. `join_codes`: `POST /join`. `reports`: players
            and tables'' names can be reported, as well as messages. `waiting_turns`:
            `GET /me` and pushes count them, and a stale push is cleared. `webhooks`,
            `web_push`, `fcm`: notices can go that way. `mail`: it sends notices,
            and links to verify an address or reset a password. `apple_app_links`,
            `android_app_links`: it names an app that may open its links.'
        contact:
          type: string
          nullable: true
          description: 'How to reach the operator: an e-mail address or a URL.'
        contact_url:
          type: string
          nullable: true
          description: The same, as a link to open.
        privacy_policy_url:
          type: string
          nullable: true
          description: A web page.
        terms_url:
          type: string
          nullable: true
          description: A web page.
        minimum_app_version:
          type: string
          nullable: true
          description: An older app should ask to be updated; the server does not
            refuse it. Compare the numbers between the dots one by one, taking a missing
            one as 0.
      required:
      - capabilities
      - contact
      - contact_url
      - minimum_app_version
      - privacy_policy_url
      - terms_url
      - version
    Account:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        username:
          type: string
          description: Letters, digits and `.+-_`. Unique in any letter case.
          maxLength: 40
        email:
          type: string
          format: email
          maxLength: 254
        password:
          type: string
          maxLength: 200
      required:
      - email
      - password
      - username
    AwayEvent:
      type: object
      description: A stand-in plays this seat from now on.
      properties:
        type:
          type: string
          x-spec-enum-id: 014111fffafc6bbe
          x-extensible-enum:
          - away
          description: 'Known values: `away`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        reason:
          type: string
          description: '`missed_turns`, `handed_over` or `called`.'
      required:
      - at
      - player
      - reason
      - round
      - seat
      - seq
      - type
      - waiting_for
    BackEvent:
      type: object
      description: The player is no longer away.
      properties:
        type:
          type: string
          x-spec-enum-id: 31cef2e7719571f1
          x-extensible-enum:
          - back
          description: 'Known values: `back`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
      required:
      - at
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    BelongsTo:
      type: object
      properties:
        kind:
          type: string
          description: '`club`, `contest` or `daily`.'
        id:
          type: string
        name:
          type: string
        url:
          type: string
          description: The path of its page.
      required:
      - id
      - kind
      - name
      - url
    Bot:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        bot:
          enum:
          - easy
          - medium
          - hard
          - expert
          type: string
          x-spec-enum-id: ba31b65d4dfa19f1
      required:
      - bot
    Channel:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          x-spec-enum-id: cffc6d4478f857a9
          x-extensible-enum:
          - email
          - web_push
          - fcm
          - webhook
          description: 'Known values: `email`, `web_push`, `fcm`, `webhook`.'
        name:
          type: string
        to:
          type: string
          nullable: true
          description: The e-mail address, or the URL's host.
        format:
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          nullable: true
          x-extensible-enum:
          - standard
          - discord
          - slack
          description: 'Known values: `standard`, `discord`, `slack`.'
        enabled:
          type: boolean
        kinds:
          type: object
          additionalProperties:
            type: boolean
          description: Which are sent.
        error:
          type: string
          nullable: true
          description: Why the last attempt failed.
        created_at:
          type: string
          format: date-time
        delivered_at:
          type: string
          format: date-time
          nullable: true
          description: The last success.
        dropped_at:
          type: string
          format: date-time
          nullable: true
          description: When it was found dead.
      required:
      - created_at
      - delivered_at
      - dropped_at
      - enabled
      - error
      - format
      - id
      - kinds
      - name
      - to
      - type
    ChannelPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Channel'
      required:
      - next
      - results
    ClocksMovedEvent:
      type: object
      description: A deadline in `waiting` has changed.
      properties:
        type:
          type: string
          x-spec-enum-id: 7329e47472b03bdf
          x-extensible-enum:
          - clocks_moved
          description: 'Known values: `clocks_moved`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        reason:
          type: string
          description: '`holiday`, `outage` or `administrator`.'
      required:
      - at
      - reason
      - round
      - seq
      - type
      - waiting_for
    Club:
      type: object
      properties:
        id:
          type: string
      required:
      - id
    Credentials:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        login:
          type: string
          description: A username or an e-mail address, in any letter case.
          maxLength: 254
        password:
          type: string
          maxLength: 200
      required:
      - login
      - password
    Daily:
      type: object
      properties:
        day:
          type: string
          format: date
        deals:
          type: integer
        closes_at:
          type: string
          format: date-time
          description: When unfinished tries end and the deals are revealed.
        closed:
          type: boolean
          description: Places can change until then.
        players:
          type: integer
          description: How many have finished.
        scores:
          type: array
          items:
            $ref: '#/components/schemas/DailyScore'
          nullable: true
          description: The best first. Null until your try has ended or the day is
            closed.
        averages:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Each deal's mean score, once it is closed.
        fairness:
          allOf:
          - $ref: '#/components/schemas/DailyFairness'
          nullable: true
          description: Null if nobody has begun.
        streak:
          type: integer
          description: Your finished days in a row, up to today or yesterday.
        you:
          allOf:
          - $ref: '#/components/schemas/DailyTry'
          nullable: true
      required:
      - averages
      - closed
      - closes_at
      - day
      - deals
      - fairness
      - players
      - scores
      - streak
      - you
    DailyFairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the secret, in hex.
        secret:
          type: string
          nullable: true
          description: In hex, once the day is closed.
      required:
      - commitment
      - secret
    DailyResult:
      type: object
      properties:
        score:
          type: integer
          description: Your total. The lowest is the best.
        place:
          type: integer
          description: From 1. Equal scores share a place.
        percentile:
          type: integer
          description: The percentage of `players` who did no better than you.
        share:
          type: string
          description: A text to pass on, which gives no card away.
      required:
      - percentile
      - place
      - score
      - share
    DailyScore:
      type: object
      properties:
        score:
          type: integer
        players:
          type: integer
          description: How many finished with it.
      required:
      - players
      - score
    DailyTry:
      type: object
      properties:
        table:
          type: string
        status:
          type: string
          x-spec-enum-id: c9b67f3c5a61e595
          description: 'The table''s. An `abandoned` try has no result. Known values:
            `open`, `seating`, `playing`, `finished`, `abandoned`.'
          x-extensible-enum:
          - open
          - seating
          - playing
          - finished
          - abandoned
        scores:
          type: array
          items:
            type: integer
          description: Yours, for each deal that is scored.
        result:
          allOf:
          - $ref: '#/components/schemas/DailyResult'
          nullable: true
      required:
      - result
      - scores
      - status
      - table
    DealtEvent:
      type: object
      description: The table is `playing`. Rounds that are not in `batch` leave the
        view.
      properties:
        type:
          type: string
          x-spec-enum-id: 1d8111f3b83765a7
          x-extensible-enum:
          - dealt
          description: 'Known values: `dealt`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        dealer:
          type: integer
        passing:
          type: string
          x-spec-enum-id: bbf1ea9a9b4eebee
          x-extensible-enum:
          - left
          - right
          - across
          - hold
          - scatter
          description: 'Known values: `left`, `right`, `across`, `hold`, `scatter`.'
        batch:
          type: array
          items:
            type: integer
          description: The rounds that are dealt together with this one.
        hand:
          type: array
          items:
            type: string
          description: Your own.
      required:
      - at
      - batch
      - dealer
      - passing
      - round
      - seq
      - type
      - waiting_for
    Decision:
      type: object
      properties:
        action:
          type: string
          x-spec-enum-id: 79c4f072680ccdf7
          x-extensible-enum:
          - pass
          - play
          description: 'Known values: `pass`, `play`.'
        trick:
          type: integer
          nullable: true
        pick:
          type: array
          items:
            type: string
          description: What you picked.
        expert:
          type: array
          items:
            type: string
          description: What the expert would have picked.
        cost:
          type: number
          format: double
          description: The expected points that your pick cost you.
        standard_error:
          type: number
          format: double
          description: The sampling noise in `cost`.
        mistake:
          type: boolean
          description: The cost is well above its error.
        why:
          allOf:
          - $ref: '#/components/schemas/Why'
          nullable: true
          description: Null if you picked as the expert would, and in reviews written
            by 0.1.0. An older server leaves it out.
      required:
      - action
      - cost
      - expert
      - mistake
      - pick
      - standard_error
      - trick
    DefaultOrders:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        forced:
          type: boolean
          description: Play when there is one legal card, or all are equivalent.
        habit:
          type: string
          x-spec-enum-id: 9992d8a8f2629d49
          nullable: true
          description: 'Tried after the lists, and includes `forced`. `brisk` ducks
            when it can, and discards the most dangerous card. Known values: `brisk`.'
          x-extensible-enum:
          - brisk
        moon_guard:
          type: boolean
          description: 'On unless given: the lists and the habit hold back while a
            moon threatens.'
        delay_seconds:
          type: integer
          description: 'An automatic card waits a random time up to this. In a request:
            minimum 0, maximum 3600.'
        default:
          allOf:
          - $ref: '#/components/schemas/OrderLists'
          description: For rounds with no lists of their own.
    Deletion:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        password:
          type: string
          description: An account needs it; a guest has none.
          maxLength: 200
    Difference:
      type: object
      description: One way in which the play-outs of two picks clearly differ.
      properties:
        outcome:
          type: string
          description: One of `queen`, `jack`, `trick`, `no_tricks`, `your_moon`,
            `other_moon`, `hearts`, `score`. `hearts` and `score` are your means for
            the round. The others are shares of the play-outs, from 0 to 1.
        with_expert:
          type: number
          format: double
        with_other:
          type: number
          format: double
        favours:
          type: string
          x-spec-enum-id: a5f247e3af0475ba
          nullable: true
          description: 'Null for taking this trick, which is neither good nor bad
            in itself. Known values: `expert`, `other`.'
          x-extensible-enum:
          - expert
          - other
      required:
      - favours
      - outcome
      - with_expert
      - with_other
    Dismissal:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        tags:
          type: array
          items:
            type: string
            maxLength: 32
          description: The `tag` of each push. One that is not known is passed over.
          maxItems: 100
      required:
      - tags
    Draw:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
          description: By the seat in which each card's drawer now sits.
        dealer:
          type: integer
      required:
      - cards
      - dealer
    DrewEvent:
      type: object
      description: 'The table is `seating`: the highest card is to choose a seat.'
      properties:
        type:
          type: string
          x-spec-enum-id: 5787fcf1ccb31010
          x-extensible-enum:
          - drew
          description: 'Known values: `drew`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        cards:
          type: array
          items:
            type: string
          description: By the seat in which each card's drawer now sits.
        dealer:
          type: integer
      required:
      - at
      - cards
      - dealer
      - round
      - seq
      - type
      - waiting_for
    Email:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        email:
          type: string
          format: email
          maxLength: 254
      required:
      - email
    EmailChange:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        email:
          type: string
          format: email
          maxLength: 254
        password:
          type: string
          maxLength: 200
      required:
      - email
      - password
    Entropy:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
    Event:
      type: object
      description: |-
        Its `type` says which other fields it has. Ignore a `type` that you do not know.
        - `joined`: A player or a bot has taken a seat. It has `seat`, `player`, `bot`, `entropy`.
        - `left`: A seat is given up. It keeps its total, and is free unless a bot takes over. It has `seat`, `player`, `bot`, `reason`.
        - `away`: A stand-in plays this seat from now on. It has `seat`, `player`, `reason`.
        - `back`: The player is no longer away. It has `seat`, `player`.
        - `host_changed`: This seat's player is now the host. It has `seat`, `player`.
        - `clocks_moved`: A deadline in `waiting` has changed. It has `reason`.
        - `drew`: The table is `seating`: the highest card is to choose a seat. It has `cards`, `dealer`.
        - `seated`: Whoever sat in `seat` has changed places with whoever sat in `to`. It has `seat`, `player`, `by`, `cards`, `dealer`, `to`.
        - `dealt`: The table is `playing`. Rounds that are not in `batch` leave the view. It has `dealer`, `passing`, `batch`, `hand`.
        - `passed`: A seat has passed. It has `seat`, `player`, `by`, `cards`.
        - `exchanged`: Everybody has passed, and the seat in `waiting_for` leads. It has `received`.
        - `played`: A card is played. It has `seat`, `player`, `by`, `card`, `hearts_broken`.
        - `trick_taken`: The winner takes the trick's points and leads to the next. It has `leader`, `cards`, `winner`, `trick`, `points`, `points_taken`.
        - `round_ended`: The last trick of a round is taken. It has `points`, `points_by_seat`, `shooter`.
        - `scored`: A round goes on the score sheet, once every round before it is there. It has `scores`, `totals`.
        - `game_ended`: The table is `finished`. It has `winners`, `totals`.
        - `abandoned`: The table is `abandoned`. It has `reason`.
        - `rematch_offered`: This player has opened the table that the view's `rematch` names. It has `seat`, `player`.
        - `terms_changed`: The host has changed the table's terms. Fetch the view. It has `seat`, `player`, `reason`.
        - `invite_renewed`: The host has replaced the invite. The view has the new one. It has `seat`, `player`.
      properties:
        type:
          type: string
          x-extensible-enum:
          - joined
          - left
          - away
          - back
          - host_changed
          - clocks_moved
          - drew
          - seated
          - dealt
          - passed
          - exchanged
          - played
          - trick_taken
          - round_ended
          - scored
          - game_ended
          - abandoned
          - rematch_offered
          - terms_changed
          - invite_renewed
          description: 'Known values: `joined`, `left`, `away`, `back`, `host_changed`,
            `clocks_moved`, `drew`, `seated`, `dealt`, `passed`, `exchanged`, `played`,
            `trick_taken`, `round_ended`, `scored`, `game_ended`, `abandoned`, `rematch_offered`,
            `terms_changed`, `invite_renewed`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
          description: In `joined`, `left`, `away`, `back`, `host_changed`, `seated`,
            `passed`, `played`, `rematch_offered`, `terms_changed`, `invite_renewed`.
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: 'In `joined`, `left`, `away`, `back`, `host_changed`, `seated`,
            `passed`, `played`, `rematch_offered`, `terms_changed`, `invite_renewed`:
            Who sat there; null for a bot.'
        bot:
          type: string
          nullable: true
          description: 'In `joined`. In `left`: The level of the bot that takes over.'
        entropy:
          type: string
          nullable: true
          description: In `joined`.
        reason:
          type: string
          description: 'In `left`: `left`, `removed`, `replaced` by a substitute,
            `administrator`, or `moved` before the start, to the seat of a `joined`
            event that follows. In `away`: `missed_turns`, `handed_over` or `called`.
            In `clocks_moved`: `holiday`, `outage` or `administrator`. In `abandoned`:
            `cancelled`, `everybody_left`, `forgotten` or `administrator`. In `terms_changed`:
            `administrator` if staff removed the table''s name. The seat is the host''s.'
        cards:
          type: array
          items:
            type: string
          description: 'In `drew`, `seated`: By the seat in which each card''s drawer
            now sits. In `passed`: Only if it is your own pass. In `trick_taken`:
            Clockwise from the leader.'
        dealer:
          type: integer
          description: In `drew`, `seated`, `dealt`.
        by:
          type: string
          description: 'In `seated`, `passed`, `played`: Another player''s `orders`
            are shown as `player`. Known values: `player`, `orders`, `bot`, `stand_in`,
            `early_finish`.'
          x-extensible-enum:
          - player
          - orders
          - bot
          - stand_in
          - early_finish
        to:
          type: integer
          description: In `seated`.
        passing:
          type: string
          description: 'In `dealt`: Known values: `left`, `right`, `across`, `hold`,
            `scatter`.'
          x-extensible-enum:
          - left
          - right
          - across
          - hold
          - scatter
        batch:
          type: array
          items:
            type: integer
          description: 'In `dealt`: The rounds that are dealt together with this one.'
        hand:
          type: array
          items:
            type: string
          description: 'In `dealt`: Your own.'
        received:
          type: array
          items:
            type: string
          description: 'In `exchanged`: Your own.'
        card:
          type: string
          description: In `played`.
        hearts_broken:
          type: boolean
          description: In `played`.
        leader:
          type: integer
          description: In `trick_taken`.
        winner:
          type: integer
          description: In `trick_taken`.
        trick:
          type: integer
          description: 'In `trick_taken`: Counts from 1 in each round.'
        points:
          description: 'In `trick_taken`: The same number as `points_taken`. In `round_ended`:
            The same list as `points_by_seat`.'
        points_taken:
          type: integer
          description: 'In `trick_taken`: What the trick is worth, before any moon
            or bonus. An older server leaves it out.'
        points_by_seat:
          type: array
          items:
            type: integer
          description: 'In `round_ended`: What each seat took, before any moon or
            bonus. An older server leaves it out.'
        shooter:
          type: integer
          nullable: true
          description: 'In `round_ended`: The seat that shot the moon.'
        scores:
          type: array
          items:
            type: integer
          description: In `scored`.
        totals:
          type: array
          items:
            type: integer
          description: In `scored`, `game_ended`.
        winners:
          type: array
          items:
            type: integer
          description: In `game_ended`.
      required:
      - type
      - seq
      - round
      - at
      - waiting_for
      x-variants:
        joined: '#/components/schemas/JoinedEvent'
        left: '#/components/schemas/LeftEvent'
        away: '#/components/schemas/AwayEvent'
        back: '#/components/schemas/BackEvent'
        host_changed: '#/components/schemas/HostChangedEvent'
        clocks_moved: '#/components/schemas/ClocksMovedEvent'
        drew: '#/components/schemas/DrewEvent'
        seated: '#/components/schemas/SeatedEvent'
        dealt: '#/components/schemas/DealtEvent'
        passed: '#/components/schemas/PassedEvent'
        exchanged: '#/components/schemas/ExchangedEvent'
        played: '#/components/schemas/PlayedEvent'
        trick_taken: '#/components/schemas/TrickTakenEvent'
        round_ended: '#/components/schemas/RoundEndedEvent'
        scored: '#/components/schemas/ScoredEvent'
        game_ended: '#/components/schemas/GameEndedEvent'
        abandoned: '#/components/schemas/AbandonedEvent'
        rematch_offered: '#/components/schemas/RematchOfferedEvent'
        terms_changed: '#/components/schemas/TermsChangedEvent'
        invite_renewed: '#/components/schemas/InviteRenewedEvent'
    EventPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - next
      - results
    ExchangedEvent:
      type: object
      description: Everybody has passed, and the seat in `waiting_for` leads.
      properties:
        type:
          type: string
          x-spec-enum-id: f58621100d23e7ca
          x-extensible-enum:
          - exchanged
          description: 'Known values: `exchanged`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        received:
          type: array
          items:
            type: string
          description: Your own.
      required:
      - at
      - round
      - seq
      - type
      - waiting_for
    Export:
      type: object
      description: A file for the player to keep. It also holds their orders, reports,
        holidays and notices.
      properties:
        player:
          $ref: '#/components/schemas/Me'
        devices:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        records:
          type: array
          items:
            $ref: '#/components/schemas/Record'
        statistics:
          type: object
          additionalProperties: {}
          description: As in the player's public profile.
        results:
          type: array
          items:
            type: object
          description: The place, and the rating after it, for each finished game.
          x-items:
            type: object
            additionalProperties: {}
        messages:
          type: array
          items:
            type: object
          description: The player's own table talk.
          x-items:
            type: object
            additionalProperties: {}
        channels:
          type: array
          items:
            type: object
          description: Where notices go, without their keys.
          x-items:
            type: object
            additionalProperties: {}
      required:
      - channels
      - devices
      - messages
      - player
      - records
      - results
      - statistics
    Fairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the secret, in hex.
        entropy:
          type: array
          items:
            type: string
        secret:
          type: string
          nullable: true
          description: In hex, once the table has ended and is not `sealed`.
      required:
      - commitment
      - entropy
      - secret
    FirstTry:
      type: object
      properties:
        table:
          type: string
          description: Its record holds the first try.
        round:
          type: integer
        seat:
          type: integer
          description: Where you sat then.
      required:
      - round
      - seat
      - table
    Follow:
      type: object
      description: 'By the suit led: cards, or `duck`, `highest` and `lowest`.'
      properties:
        C:
          type: array
          items:
            type: string
          description: 'In a request: maxItems 55.'
        D:
          type: array
          items:
            type: string
          description: 'In a request: maxItems 55.'
        H:
          type: array
          items:
            type: string
          description: 'In a request: maxItems 55.'
        S:
          type: array
          items:
            type: string
          description: 'In a request: maxItems 55.'
    Form:
      type: object
      description: What follows from the rules `players`, `teams` and `card_points`.
      properties:
        standard:
          type: boolean
          description: Four play, each alone, with the standard card values.
        sides:
          type: array
          items:
            type: array
            items:
              type: integer
          description: The seats that are scored as one. Each partner's seat carries
            the side's whole score and total. Without partners, each seat is a side.
        hand_size:
          type: integer
          description: Also the number of tricks in a round.
        all_points:
          type: integer
          description: What a round holds, and so what the moon is worth.
        suits:
          type: array
          items:
            $ref: '#/components/schemas/Suit'
          description: The deck.
      required:
      - all_points
      - hand_size
      - sides
      - standard
      - suits
    FormFigures:
      type: object
      description: The figures for one form of the game. With partners, points and
        moons are the side's.
      properties:
        games:
          type: integer
        wins:
          type: integer
        rounds:
          type: integer
        points_per_round:
          type: number
          format: double
          nullable: true
        moons:
          type: integer
        queens:
          type: integer
          description: How often the player took the queen of spades.
        players:
          type: integer
        teams:
          type: boolean
        card_points:
          type: object
          additionalProperties:
            type: integer
        standard:
          type: boolean
        preset:
          type: string
          nullable: true
          description: The first preset that has this form.
      required:
      - card_points
      - games
      - moons
      - players
      - points_per_round
      - preset
      - queens
      - rounds
      - standard
      - teams
      - wins
    GameEndedEvent:
      type: object
      description: The table is `finished`.
      properties:
        type:
          type: string
          x-spec-enum-id: 438aee600bf2c003
          x-extensible-enum:
          - game_ended
          description: 'Known values: `game_ended`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        winners:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
      required:
      - at
      - round
      - seq
      - totals
      - type
      - waiting_for
      - winners
    GuestName:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: Shown at tables. It need not be unique. An offensive word is
            refused.
          maxLength: 40
      required:
      - name
    Hint:
      type: object
      properties:
        turn:
          type: string
        pick:
          type: array
          items:
            type: string
        why:
          allOf:
          - $ref: '#/components/schemas/Why'
          nullable: true
          description: Only with `explain`. Null if every pick comes to the same.
      required:
      - pick
      - turn
    HintRequest:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        turn:
          type: string
          description: The `id` of one of your `turns`.
        explain:
          type: boolean
          description: Add `why`, which takes a moment longer.
      required:
      - turn
    Holiday:
      type: object
      properties:
        until:
          type: string
          format: date-time
          nullable: true
          description: Null unless you are on holiday.
        days_left:
          type: integer
          description: A day counts as used once it has begun.
        days_left_after:
          type: integer
          description: What will be left if the current holiday runs to its end. An
            older server leaves it out.
      required:
      - days_left
      - until
    HostChangedEvent:
      type: object
      description: This seat's player is now the host.
      properties:
        type:
          type: string
          x-spec-enum-id: c6d594f3442da708
          x-extensible-enum:
          - host_changed
          description: 'Known values: `host_changed`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
      required:
      - at
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    HouseRules:
      type: object
      description: House rules to play by. A key that is left out takes its default.
      properties:
        target_score:
          type: integer
          minimum: 1
          maximum: 500
          nullable: true
          description: The game ends when somebody reaches this total.
          example: 100
        max_rounds:
          type: integer
          minimum: 1
          maximum: 48
          nullable: true
          description: The game also ends after this many deals.
          example: null
        ties:
          type: string
          enum:
          - share
          - play_on
          description: Whether a shared lowest score wins or is played off.
          example: share
        seating:
          type: string
          enum:
          - draw
          - join
          description: Draw for dealer and seats, or sit in joining order.
          example: draw
        passing:
          type: array
          items:
            type: string
            enum:
            - left
            - right
            - across
            - hold
            - scatter
          minItems: 1
          maxItems: 16
          description: The cycle of passes.
          example:
          - left
          - right
          - across
          - hold
        opening_lead:
          type: string
          enum:
          - two_of_clubs
          - any_club
          - left_of_dealer
          description: Who leads to the first trick, and with what.
          example: two_of_clubs
        points_on_first_trick:
          type: boolean
          description: Hearts and the queen of spades may be played to the first trick.
          example: false
        must_break_hearts:
          type: boolean
          description: A heart may be led only after one has been played.
          example: true
        queen_breaks_hearts:
          type: boolean
          description: The queen of spades breaks hearts too.
          example: false
        lead_hearts_instead_of_queen:
          type: boolean
          description: A leader with only the queen and hearts may lead any of them.
          example: false
        moon:
          type: string
          enum:
          - add
          - subtract
          - safe
          - 'off'
          description: What taking all the points does.
          example: add
        sun:
          type: integer
          minimum: 0
          maximum: 1000
          description: What the moon is worth to somebody who takes every trick.
          example: 0
        jack_of_diamonds:
          type: integer
          minimum: -10
          maximum: 0
          description: A bonus for the jack of diamonds, so negative.
          example: 0
        no_tricks_bonus:
          type: integer
          minimum: -10
          maximum: 0
          description: A bonus for taking no trick, so negative.
          example: 0
        exact_target:
          type: string
          enum:
          - lose
          - halve
          - zero
          description: What happens to a total that lands exactly on the target.
          example: lose
        boards:
          type: integer
          minimum: 1
          maximum: 12
          description: How many deals are played side by side.
          example: 1
        finish_early:
          type: boolean
          description: The server plays out a deal whose score is settled.
          example: true
        players:
          type: integer
          minimum: 3
          maximum: 6
          description: How many play.
          example: 4
        teams:
          type: boolean
          description: With four or six players, those who sit opposite are partners.
          example: false
        card_points:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 50
          maxProperties: 52
          description: What cards are worth in place of their standard values.
          example: {}
      additionalProperties: false
    Inbox:
      type: object
      properties:
        turns:
          type: array
          items:
            $ref: '#/components/schemas/WaitingTurn'
          description: By deadline, then the oldest first. Those that a standing order
            or the stand-in will take are left out.
        talk:
          type: array
          items:
            $ref: '#/components/schemas/UnreadTalk'
        rematches:
          type: array
          items:
            $ref: '#/components/schemas/RematchOffer'
        lost_seats:
          type: array
          items:
            $ref: '#/components/schemas/LostSeat'
          description: Seats that were taken from you.
      required:
      - lost_seats
      - rematches
      - talk
      - turns
    InviteRenewedEvent:
      type: object
      description: The host has replaced the invite. The view has the new one.
      properties:
        type:
          type: string
          x-spec-enum-id: e472678de6aecd8e
          x-extensible-enum:
          - invite_renewed
          description: 'Known values: `invite_renewed`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
      required:
      - at
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    Join:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
        despite_block:
          type: boolean
          description: Sit down although somebody whom you have blocked is there.
        seat:
          type: integer
          maximum: 5
          minimum: 0
          description: A free seat; the lowest unless given. Partners sit opposite
            each other.
        invite:
          type: string
          nullable: true
          description: Optional at a public table.
    JoinByCode:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
        despite_block:
          type: boolean
          description: Sit down although somebody whom you have blocked is there.
        seat:
          type: integer
          maximum: 5
          minimum: 0
          description: A free seat; the lowest unless given. Partners sit opposite
            each other.
        code:
          type: string
          description: In any case, with spaces or dashes, or as its `/join/` link.
          maxLength: 300
      required:
      - code
    JoinClub:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        invite:
          type: string
          description: '`""` unless given.'
    JoinedEvent:
      type: object
      description: A player or a bot has taken a seat.
      properties:
        type:
          type: string
          x-spec-enum-id: 25f7c909b65ff4c4
          x-extensible-enum:
          - joined
          description: 'Known values: `joined`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        bot:
          type: string
          nullable: true
        entropy:
          type: string
          nullable: true
      required:
      - at
      - bot
      - entropy
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    Key:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        key:
          type: string
          description: The `key` of the mailed link.
          maxLength: 200
      required:
      - key
    Kinds:
      type: object
      description: The kinds to turn on or off. The others stay as they are.
      properties:
        deadline_near:
          type: boolean
        your_turn:
          type: boolean
        stand_in_moved:
          type: boolean
        seat_lost:
          type: boolean
        game_ended:
          type: boolean
        rematch_offered:
          type: boolean
        game_started:
          type: boolean
        table_invitation:
          type: boolean
        contest_started:
          type: boolean
        contest_ended:
          type: boolean
        friend_request:
          type: boolean
        friend_added:
          type: boolean
        club_contest:
          type: boolean
        club_table:
          type: boolean
    LeftEvent:
      type: object
      description: A seat is given up. It keeps its total, and is free unless a bot
        takes over.
      properties:
        type:
          type: string
          x-spec-enum-id: 95102ad4deb172c7
          x-extensible-enum:
          - left
          description: 'Known values: `left`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        bot:
          type: string
          nullable: true
          description: The level of the bot that takes over.
        reason:
          type: string
          description: '`left`, `removed`, `replaced` by a substitute, `administrator`,
            or `moved` before the start, to the seat of a `joined` event that follows.'
      required:
      - at
      - bot
      - player
      - reason
      - round
      - seat
      - seq
      - type
      - waiting_for
    LostSeat:
      type: object
      properties:
        table:
          type: string
          description: The table's id.
        name:
          type: string
          description: The table's name, which you may no longer be able to look up.
        reason:
          type: string
          description: '`replaced` by a substitute, `removed`, or `administrator`.'
        at:
          type: string
          format: date-time
      required:
      - at
      - name
      - reason
      - table
    Maker:
      type: object
      description: Who really made a move.
      properties:
        player:
          type: string
          nullable: true
          description: The id of who sat there; null for a bot.
        by:
          type: string
          x-spec-enum-id: 640f57abebf9d6cb
          x-extensible-enum:
          - player
          - orders
          - bot
          - stand_in
          - early_finish
          description: 'Known values: `player`, `orders`, `bot`, `stand_in`, `early_finish`.'
      required:
      - by
      - player
    Me:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type: string
          description: The face that the player picked, such as `fox`. It is left
            out if they have none. More may be added, so treat one that you do not
            know as none.
        guest:
          type: boolean
        username:
          type: string
          nullable: true
        email:
          type: string
          nullable: true
        email_verified:
          type: boolean
        pending_email:
          type: string
          nullable: true
          description: Replaces `email` once the link sent to it is opened.
        language:
          type: string
        time_zone:
          type: string
        created_at:
          type: string
          format: date-time
        waiting_turns:
          type: integer
          description: 'How many turns wait for me, as `GET /me/inbox` lists them:
            the number for the app''s badge. Only `GET /me` and `PATCH /me` give it.'
      required:
      - created_at
      - email
      - email_verified
      - guest
      - id
      - language
      - name
      - pending_email
      - time_zone
      - username
    MemoryAid:
      type: object
      description: It is made from the cards that were played and from your own.
      properties:
        seq:
          type: integer
          description: The table's latest event.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundMemory'
      required:
      - rounds
      - seq
    Message:
      type: object
      properties:
        id:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        text:
          type: string
        at:
          type: string
          format: date-time
      required:
      - at
      - id
      - player
      - text
    MessagePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Message'
        hidden:
          type: array
          items:
            type: string
          description: The ids of all the table's messages that staff have hidden.
            Stop showing them. An older server leaves it out.
      required:
      - next
      - results
    Move:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        turn:
          type: string
          description: The `id` of one of your `turns`.
        pick:
          type: array
          items:
            type: string
          description: '`count` of the turn''s `options`.'
      required:
      - pick
      - turn
    NewAccount:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        username:
          type: string
          description: Letters, digits and `.+-_`. Unique in any letter case.
          maxLength: 40
        email:
          type: string
          format: email
          maxLength: 254
        password:
          type: string
          maxLength: 200
        name:
          type: string
          description: Shown at tables. It need not be unique. An offensive word is
            refused.
          maxLength: 40
        device:
          type: string
          description: Names this device in the list of tokens.
          maxLength: 80
      required:
      - email
      - password
      - username
    NewClub:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          maxLength: 60
      required:
      - name
    NewFcm:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: To tell them apart.
          maxLength: 80
        token:
          type: string
          description: From the FCM SDK.
          maxLength: 2000
          pattern: ^[!-~]+$
      required:
      - token
    NewGuest:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: Shown at tables. It need not be unique. An offensive word is
            refused.
          maxLength: 40
        device:
          type: string
          description: Names this device in the list of tokens.
          maxLength: 80
      required:
      - name
    NewHoliday:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        days:
          type: integer
          maximum: 30
          minimum: 1
      required:
      - days
    NewMessage:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        text:
          type: string
          maxLength: 500
      required:
      - text
    NewQuietHours:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        start:
          type: string
          format: time
        end:
          type: string
          format: time
      required:
      - end
      - start
    NewTable:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
        name:
          type: string
          maxLength: 80
        visibility:
          enum:
          - private
          - public
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: '`private` unless given.'
        preset:
          type: string
          x-spec-enum-id: d36ce4e7daee9581
          description: 'Where `rules` and the clock start from. Known values: `classic`,
            `evening`, `rated`, `week`, `days`, `omnibus`, `three`, `five`, `six`,
            `partners`, `black_maria`, `spot`.'
          x-extensible-enum:
          - classic
          - evening
          - rated
          - week
          - days
          - omnibus
          - three
          - five
          - six
          - partners
          - black_maria
          - spot
        rules:
          $ref: '#/components/schemas/HouseRules'
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          nullable: true
        pause_weekends:
          type: boolean
        time_zone:
          type: string
          description: Whose weekends count; yours unless given.
        hints:
          type: boolean
          nullable: true
          description: Unless given, allowed only if one person plays. Hints make
            a table unrated.
        memory_aid:
          type: boolean
          description: 'On unless given: players are shown which cards have gone.'
        rated:
          type: boolean
          description: False keeps the table unrated. Otherwise it is rated if it
            qualifies.
        bots:
          type: array
          items:
            enum:
            - easy
            - medium
            - hard
            - expert
            type: string
            x-spec-enum-id: ba31b65d4dfa19f1
          description: 'For the last seats: at most one less than the `players`.'
          maxItems: 5
        deals:
          type: array
          items: {}
          description: 'Prepared deals for the first rounds: a hand for each seat,
            of the table''s deck. Each item is a list of lists.'
          maxItems: 48
          x-items:
            type: array
            items:
              type: array
              items:
                type: string
                maxLength: 16
              maxItems: 17
            maxItems: 6
    NewWebPush:
      type: object
      description: What the browser's `PushSubscription.toJSON()` gives, and a name.
      properties:
        name:
          type: string
          description: To tell them apart.
          maxLength: 80
        endpoint:
          type: string
        keys:
          $ref: '#/components/schemas/PushKeys'
        expirationTime:
          type: number
          format: double
          nullable: true
          description: Ignored.
      required:
      - endpoint
      - keys
    NewWebhook:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: To tell them apart.
          maxLength: 80
        url:
          type: string
        format:
          enum:
          - standard
          - discord
          - slack
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          description: '`standard` unless given, or the URL is at Discord or Slack.'
      required:
      - url
    NextTurn:
      type: object
      description: Both are null when nothing waits for you.
      properties:
        table:
          allOf:
          - $ref: '#/components/schemas/View'
          nullable: true
        turn:
          allOf:
          - $ref: '#/components/schemas/Turn'
          nullable: true
      required:
      - table
      - turn
    OrderLists:
      type: object
      description: Each list is tried in order, and the first entry that names a legal
        card is played.
      properties:
        follow:
          $ref: '#/components/schemas/Follow'
        discard:
          type: array
          items:
            type: string
          description: 'For when you cannot follow. In a request: maxItems 55.'
        lead:
          type: array
          items:
            type: string
          description: 'For when you lead. In a request: maxItems 55.'
    Orders:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        forced:
          type: boolean
          description: Play when there is one legal card, or all are equivalent.
        habit:
          type: string
          x-spec-enum-id: 9992d8a8f2629d49
          nullable: true
          description: 'Tried after the lists, and includes `forced`. `brisk` ducks
            when it can, and discards the most dangerous card. Known values: `brisk`.'
          x-extensible-enum:
          - brisk
        moon_guard:
          type: boolean
          description: 'On unless given: the lists and the habit hold back while a
            moon threatens.'
        delay_seconds:
          type: integer
          description: 'An automatic card waits a random time up to this. In a request:
            minimum 0, maximum 3600.'
        default:
          allOf:
          - $ref: '#/components/schemas/OrderLists'
          description: For rounds with no lists of their own.
        rounds:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/OrderLists'
          description: By round number.
    PassedCard:
      type: object
      properties:
        card:
          type: string
        played:
          type: boolean
        to:
          type: integer
          description: The seat that you passed it to.
      required:
      - card
      - played
      - to
    PassedEvent:
      type: object
      description: A seat has passed.
      properties:
        type:
          type: string
          x-spec-enum-id: 4b5b21bc8f511af2
          x-extensible-enum:
          - passed
          description: 'Known values: `passed`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        by:
          type: string
          x-spec-enum-id: 640f57abebf9d6cb
          description: 'Another player''s `orders` are shown as `player`. Known values:
            `player`, `orders`, `bot`, `stand_in`, `early_finish`.'
          x-extensible-enum:
          - player
          - orders
          - bot
          - stand_in
          - early_finish
        cards:
          type: array
          items:
            type: string
          description: Only if it is your own pass.
      required:
      - at
      - by
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    PasswordChange:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        current_password:
          type: string
          maxLength: 200
        new_password:
          type: string
          maxLength: 200
      required:
      - current_password
      - new_password
    PasswordReset:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        key:
          type: string
          description: The `key` of the mailed link.
          maxLength: 200
        password:
          type: string
          maxLength: 200
      required:
      - key
      - password
    PatchedChannelChange:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: To tell them apart.
          maxLength: 80
        enabled:
          type: boolean
          description: '`true` revives a dropped one.'
        kinds:
          $ref: '#/components/schemas/Kinds'
    PatchedOrders:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        forced:
          type: boolean
          description: Play when there is one legal card, or all are equivalent.
        habit:
          enum:
          - brisk
          - null
          type: string
          x-spec-enum-id: 9992d8a8f2629d49
          nullable: true
          description: Tried after the lists, and includes `forced`. `brisk` ducks
            when it can, and discards the most dangerous card.
        moon_guard:
          type: boolean
          description: 'On unless given: the lists and the habit hold back while a
            moon threatens.'
        delay_seconds:
          type: integer
          maximum: 3600
          minimum: 0
          description: An automatic card waits a random time up to this.
        default:
          allOf:
          - $ref: '#/components/schemas/OrderLists'
          description: For rounds with no lists of their own.
        rounds:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/OrderLists'
          description: By round number.
    PatchedProfile:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          description: Shown at tables. It need not be unique. An offensive word is
            refused.
          maxLength: 40
        avatar:
          type: string
          x-spec-enum-id: da14bac8669fda8c
          nullable: true
          description: 'Null or an empty string removes it. Known values: `fox`, `owl`,
            `cat`, `bear`, `frog`, `rabbit`, `panda`, `penguin`, `dog`, `pig`, `lion`,
            `mouse`, `""`.'
          x-extensible-enum:
          - fox
          - owl
          - cat
          - bear
          - frog
          - rabbit
          - panda
          - penguin
          - dog
          - pig
          - lion
          - mouse
          - ''
        language:
          type: string
          description: A tag such as `en` or `pt-BR`.
        time_zone:
          type: string
          description: An IANA name.
    PatchedTerms:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        name:
          type: string
          maxLength: 80
        visibility:
          enum:
          - private
          - public
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          description: '`private` unless given.'
        preset:
          type: string
          x-spec-enum-id: d36ce4e7daee9581
          description: 'Where `rules` and the clock start from. Known values: `classic`,
            `evening`, `rated`, `week`, `days`, `omnibus`, `three`, `five`, `six`,
            `partners`, `black_maria`, `spot`.'
          x-extensible-enum:
          - classic
          - evening
          - rated
          - week
          - days
          - omnibus
          - three
          - five
          - six
          - partners
          - black_maria
          - spot
        rules:
          $ref: '#/components/schemas/HouseRules'
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 5
          nullable: true
        pause_weekends:
          type: boolean
        time_zone:
          type: string
          description: Whose weekends count; yours unless given.
        hints:
          type: boolean
          nullable: true
          description: Unless given, allowed only if one person plays. Hints make
            a table unrated.
        memory_aid:
          type: boolean
          description: 'On unless given: players are shown which cards have gone.'
        rated:
          type: boolean
          description: False keeps the table unrated. Otherwise it is rated if it
            qualifies.
    PlayedEvent:
      type: object
      description: A card is played.
      properties:
        type:
          type: string
          x-spec-enum-id: 3410ce5880a5a53b
          x-extensible-enum:
          - played
          description: 'Known values: `played`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        by:
          type: string
          x-spec-enum-id: 640f57abebf9d6cb
          description: 'Another player''s `orders` are shown as `player`. Known values:
            `player`, `orders`, `bot`, `stand_in`, `early_finish`.'
          x-extensible-enum:
          - player
          - orders
          - bot
          - stand_in
          - early_finish
        card:
          type: string
        hearts_broken:
          type: boolean
      required:
      - at
      - by
      - card
      - hearts_broken
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type: string
          description: The face that the player picked, such as `fox`. It is left
            out if they have none. More may be added, so treat one that you do not
            know as none.
      required:
      - id
      - name
    PlayerPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - next
      - results
    PlayerReport:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        reason:
          type: string
          maxLength: 500
        invite:
          type: string
          description: For a private table where you have no seat.
        table:
          type: string
          format: uuid
          description: Where it happened, so that staff can read the talk there.
    Preset:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        about:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        form:
          allOf:
          - $ref: '#/components/schemas/Form'
          description: An older server leaves it out.
        bot_levels:
          type: array
          items:
            type: string
          description: Those that can play this form, weakest first. An older server
            leaves it out.
        turn_seconds:
          type: integer
          nullable: true
        rated_only:
          type: boolean
          description: Its quick match is rated, and so refuses anybody without a
            verified address. An older server leaves it out.
      required:
      - about
      - id
      - name
      - rules
      - turn_seconds
    PresetPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - next
      - results
    Problem:
      type: object
      description: A refusal (RFC 9457). A refused request changes nothing.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: 'Stable: this is what a program acts on.'
        detail:
          type: string
          description: A sentence that a player can read.
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'With `invalid`: the messages for each field at fault.'
        suspended:
          type: boolean
          description: 'With `not_authenticated`: the player is suspended. Keep the
            token or the session, which works again once they are restored.'
      required:
      - code
      - detail
      - status
      - title
      - type
    Profile:
      type: object
      description: |-
        Over finished games, apart from those with prepared deals.

        `games` and `wins` count every form of the game, and the other figures only the standard one.
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type: string
          description: The face that the player picked, such as `fox`. It is left
            out if they have none. More may be added, so treat one that you do not
            know as none.
        games:
          type: integer
        wins:
          type: integer
        rounds:
          type: integer
        points_per_round:
          type: number
          format: double
          nullable: true
        moons:
          type: integer
        queens:
          type: integer
          description: How often the player took the queen of spades.
        rating:
          type: integer
          nullable: true
        rated_games:
          type: integer
        forms:
          type: array
          items:
            $ref: '#/components/schemas/FormFigures'
          description: Those played, the most often first. An older server leaves
            it out.
      required:
      - games
      - id
      - moons
      - name
      - points_per_round
      - queens
      - rated_games
      - rating
      - rounds
      - wins
    Push:
      type: object
      properties:
        vapid_public_key:
          type: string
          description: The browser's `applicationServerKey`.
        fcm:
          type: boolean
          description: Whether this site can push to native apps.
      required:
      - fcm
      - vapid_public_key
    PushKeys:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        p256dh:
          type: string
          maxLength: 100
        auth:
          type: string
          maxLength: 30
      required:
      - auth
      - p256dh
    QueenMemory:
      type: object
      properties:
        place:
          type: string
          description: In your `hand`, still `out`, on the `table`, or `taken`.
        seat:
          type: integer
          nullable: true
          description: Who took her, or who holds her if you have reason to know.
      required:
      - place
      - seat
    QuickMatch:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
        preset:
          type: string
          x-spec-enum-id: d36ce4e7daee9581
          x-extensible-enum:
          - classic
          - evening
          - rated
          - week
          - days
          - omnibus
          - three
          - five
          - six
          - partners
          - black_maria
          - spot
          description: 'Known values: `classic`, `evening`, `rated`, `week`, `days`,
            `omnibus`, `three`, `five`, `six`, `partners`, `black_maria`, `spot`.
            `evening` unless given.'
    QuietHours:
      type: object
      properties:
        start:
          type: string
          nullable: true
          description: Null if there are no quiet hours.
        end:
          type: string
          nullable: true
        time_zone:
          type: string
          description: The player's own.
      required:
      - end
      - start
      - time_zone
    RatingChange:
      type: object
      properties:
        at:
          type: string
          format: date-time
        place:
          type: integer
        before:
          type: integer
        after:
          type: integer
      required:
      - after
      - at
      - before
      - place
    RatingChangePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
      required:
      - next
      - results
    Read:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        message:
          type: string
          description: The `id` of the last one that you read.
          pattern: ^[0-9]{1,18}$
      required:
      - message
    Recap:
      type: object
      description: A move that was made for you has your `seat`, and `orders` or `stand_in`
        in `by`.
      properties:
        seq:
          type: integer
          description: The table's latest event.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundRecap'
          description: Those on the table, and up to twelve earlier ones that have
            news.
      required:
      - rounds
      - seq
    ReceivedCard:
      type: object
      properties:
        card:
          type: string
        played:
          type: boolean
        by:
          type: integer
          description: The seat that passed it to you.
      required:
      - by
      - card
      - played
    Record:
      type: object
      description: The scored rounds with every card open. `hearts verify` checks
        it.
      properties:
        id:
          type: string
        name:
          type: string
        status:
          type: string
          x-spec-enum-id: c9b67f3c5a61e595
          x-extensible-enum:
          - open
          - seating
          - playing
          - finished
          - abandoned
          description: 'Known values: `open`, `seating`, `playing`, `finished`, `abandoned`.'
        prepared:
          type: boolean
          description: The creator chose the first deals.
        rated:
          type: boolean
          description: Decided when the game starts.
        sealed:
          type: boolean
          description: Other tables play the same deals, which are not revealed yet.
            Until they are, only its own players can see it, and its rounds cannot
            be shared or played again. An older server leaves it out.
        belongs_to:
          allOf:
          - $ref: '#/components/schemas/BelongsTo'
          nullable: true
          description: An older server leaves it out.
        rules:
          $ref: '#/components/schemas/Rules'
        form:
          allOf:
          - $ref: '#/components/schemas/Form'
          description: An older server leaves it out.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        draw:
          allOf:
          - $ref: '#/components/schemas/Draw'
          nullable: true
        winners:
          type: array
          items:
            type: integer
        fairness:
          $ref: '#/components/schemas/Fairness'
        created_at:
          type: string
          format: date-time
        format:
          type: string
          x-spec-enum-id: 53aabcafdaf89e1d
          x-extensible-enum:
          - hearts-record/1
          description: 'Known values: `hearts-record/1`.'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordedRound'
      required:
      - created_at
      - draw
      - fairness
      - format
      - id
      - name
      - prepared
      - rated
      - rounds
      - rules
      - seats
      - status
      - winners
    RecordedRound:
      type: object
      properties:
        number:
          type: integer
        dealer:
          type: integer
        passing:
          type: string
          x-spec-enum-id: bbf1ea9a9b4eebee
          x-extensible-enum:
          - left
          - right
          - across
          - hold
          - scatter
          description: 'Known values: `left`, `right`, `across`, `hold`, `scatter`.'
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
        shooter:
          type: integer
          nullable: true
          description: Who shot the moon, once the round is over. It stands for their
            whole side. An older server leaves it out.
        scores:
          type: array
          items:
            type: integer
          description: By seat, after any moon or bonus.
        totals:
          type: array
          items:
            type: integer
          description: By seat, after this round.
        bonuses:
          type: array
          items:
            type: array
            items:
              type: string
              x-spec-enum-id: 79397f8a49f2aa15
              x-extensible-enum:
              - jack_of_diamonds
              - no_tricks_bonus
              description: 'Known values: `jack_of_diamonds`, `no_tricks_bonus`.'
          description: By seat, the house rules whose bonus is in its score. An older
            server leaves it out.
        trick_points:
          type: array
          items:
            type: integer
          description: Each trick's penalty cards, before any moon or bonus. An older
            server leaves it out.
        prepared:
          type: boolean
        hands:
          type: array
          items:
            type: array
            items:
              type: string
          description: As dealt, by seat.
        passes:
          type: array
          items:
            type: array
            items:
              type: string
          description: By the seat that passed them.
        passed_by:
          type: array
          items:
            $ref: '#/components/schemas/Maker'
          description: By seat.
        played_by:
          type: array
          items:
            $ref: '#/components/schemas/Maker'
          description: For each card, in the order of play.
      required:
      - dealer
      - hands
      - number
      - passed_by
      - passes
      - passing
      - played_by
      - prepared
      - scores
      - totals
      - tricks
    RematchOffer:
      type: object
      description: Accept it by asking for a rematch at `table`, which is the one
        that has ended.
      properties:
        table:
          type: string
          description: The table's id.
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          description: Who hosts the rematch.
      required:
      - player
      - table
    RematchOfferedEvent:
      type: object
      description: This player has opened the table that the view's `rematch` names.
      properties:
        type:
          type: string
          x-spec-enum-id: c025c1301e3f159d
          x-extensible-enum:
          - rematch_offered
          description: 'Known values: `rematch_offered`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
      required:
      - at
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    Report:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        reason:
          type: string
          maxLength: 500
    Review:
      type: object
      properties:
        round:
          type: integer
        status:
          type: string
          x-spec-enum-id: 342c752786d558ec
          description: 'If it failed, ask again. Known values: `pending`, `ready`,
            `failed`.'
          x-extensible-enum:
          - pending
          - ready
          - failed
        seat:
          type: integer
          description: Yours. An older server leaves it out.
        shooter:
          type: integer
          nullable: true
          description: The seat that shot the moon in this round. An older server
            leaves it out.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: Those that had more than one option.
      required:
      - decisions
      - round
      - status
    Round:
      type: object
      description: A spectator gets no `hand`, `passed` or `received`. In play, the
        last trick is open.
      properties:
        number:
          type: integer
        dealer:
          type: integer
        passing:
          type: string
          x-spec-enum-id: bbf1ea9a9b4eebee
          x-extensible-enum:
          - left
          - right
          - across
          - hold
          - scatter
          description: 'Known values: `left`, `right`, `across`, `hold`, `scatter`.'
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
        shooter:
          type: integer
          nullable: true
          description: Who shot the moon, once the round is over. It stands for their
            whole side. An older server leaves it out.
        phase:
          type: string
          x-spec-enum-id: 777c9fb4ee1de89d
          x-extensible-enum:
          - passing
          - playing
          - over
          description: 'Known values: `passing`, `playing`, `over`.'
        hearts_broken:
          type: boolean
        points:
          type: array
          items:
            type: integer
          description: 'By seat: the penalty cards taken, before any moon or bonus.'
        hand:
          type: array
          items:
            type: string
        passed:
          type: array
          items:
            type: string
        received:
          type: array
          items:
            type: string
          description: Empty until all have passed.
      required:
      - dealer
      - hearts_broken
      - number
      - passing
      - phase
      - points
      - tricks
    RoundEndedEvent:
      type: object
      description: The last trick of a round is taken.
      properties:
        type:
          type: string
          x-spec-enum-id: 6e1d15e054feb93c
          x-extensible-enum:
          - round_ended
          description: 'Known values: `round_ended`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        points:
          type: array
          items:
            type: integer
          description: The same list as `points_by_seat`.
        points_by_seat:
          type: array
          items:
            type: integer
          description: What each seat took, before any moon or bonus. An older server
            leaves it out.
        shooter:
          type: integer
          nullable: true
          description: The seat that shot the moon.
      required:
      - at
      - points
      - round
      - seq
      - shooter
      - type
      - waiting_for
    RoundMemory:
      type: object
      properties:
        round:
          type: integer
        suits:
          type: array
          items:
            $ref: '#/components/schemas/SuitMemory'
        queen:
          $ref: '#/components/schemas/QueenMemory'
        passed:
          type: array
          items:
            $ref: '#/components/schemas/PassedCard'
        received:
          type: array
          items:
            $ref: '#/components/schemas/ReceivedCard'
        could_shoot:
          type: array
          items:
            type: integer
          description: The seats that could still shoot the moon.
      required:
      - could_shoot
      - passed
      - queen
      - received
      - round
      - suits
    RoundRecap:
      type: object
      properties:
        round:
          type: integer
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        result:
          allOf:
          - $ref: '#/components/schemas/RoundResult'
          nullable: true
          description: Null until the round has ended.
      required:
      - events
      - result
      - round
    RoundResult:
      type: object
      properties:
        points:
          type: array
          items:
            type: integer
          description: By seat, before any moon or bonus.
        shooter:
          type: integer
          nullable: true
          description: Who shot the moon, for their side.
        scores:
          type: array
          items:
            type: integer
          nullable: true
          description: Null until every earlier round has ended.
      required:
      - points
      - scores
      - shooter
    Rules:
      type: object
      description: The complete rules of a table.
      properties:
        target_score:
          type: integer
          nullable: true
          description: The game ends when somebody reaches this total.
          example: 100
        max_rounds:
          type: integer
          nullable: true
          description: The game also ends after this many deals.
          example: null
        ties:
          type: string
          description: 'Whether a shared lowest score wins or is played off. Known
            values: `share`, `play_on`.'
          example: share
          x-extensible-enum:
          - share
          - play_on
        seating:
          type: string
          description: 'Draw for dealer and seats, or sit in joining order. Known
            values: `draw`, `join`.'
          example: draw
          x-extensible-enum:
          - draw
          - join
        passing:
          type: array
          items:
            type: string
            x-extensible-enum:
            - left
            - right
            - across
            - hold
            - scatter
            description: 'Known values: `left`, `right`, `across`, `hold`, `scatter`.'
          description: The cycle of passes.
          example:
          - left
          - right
          - across
          - hold
        opening_lead:
          type: string
          description: 'Who leads to the first trick, and with what. Known values:
            `two_of_clubs`, `any_club`, `left_of_dealer`.'
          example: two_of_clubs
          x-extensible-enum:
          - two_of_clubs
          - any_club
          - left_of_dealer
        points_on_first_trick:
          type: boolean
          description: Hearts and the queen of spades may be played to the first trick.
          example: false
        must_break_hearts:
          type: boolean
          description: A heart may be led only after one has been played.
          example: true
        queen_breaks_hearts:
          type: boolean
          description: The queen of spades breaks hearts too.
          example: false
        lead_hearts_instead_of_queen:
          type: boolean
          description: A leader with only the queen and hearts may lead any of them.
          example: false
        moon:
          type: string
          description: 'What taking all the points does. Known values: `add`, `subtract`,
            `safe`, `off`.'
          example: add
          x-extensible-enum:
          - add
          - subtract
          - safe
          - 'off'
        sun:
          type: integer
          description: What the moon is worth to somebody who takes every trick.
          example: 0
        jack_of_diamonds:
          type: integer
          description: A bonus for the jack of diamonds, so negative.
          example: 0
        no_tricks_bonus:
          type: integer
          description: A bonus for taking no trick, so negative.
          example: 0
        exact_target:
          type: string
          description: 'What happens to a total that lands exactly on the target.
            Known values: `lose`, `halve`, `zero`.'
          example: lose
          x-extensible-enum:
          - lose
          - halve
          - zero
        boards:
          type: integer
          description: How many deals are played side by side.
          example: 1
        finish_early:
          type: boolean
          description: The server plays out a deal whose score is settled.
          example: true
        players:
          type: integer
          description: How many play. An older server leaves it out.
          example: 4
        teams:
          type: boolean
          description: With four or six players, those who sit opposite are partners.
            An older server leaves it out.
          example: false
        card_points:
          type: object
          additionalProperties:
            type: integer
          maxProperties: 52
          description: What cards are worth in place of their standard values. An
            older server leaves it out.
          example: {}
      required:
      - target_score
      - max_rounds
      - ties
      - seating
      - passing
      - opening_lead
      - points_on_first_trick
      - must_break_hearts
      - queen_breaks_hearts
      - lead_hearts_instead_of_queen
      - moon
      - sun
      - jack_of_diamonds
      - no_tricks_bonus
      - exact_target
      - boards
      - finish_early
    ScoredEvent:
      type: object
      description: A round goes on the score sheet, once every round before it is
        there.
      properties:
        type:
          type: string
          x-spec-enum-id: c6b74e6aa48419ca
          x-extensible-enum:
          - scored
          description: 'Known values: `scored`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        scores:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
      required:
      - at
      - round
      - scores
      - seq
      - totals
      - type
      - waiting_for
    ScoredRound:
      type: object
      description: One line of the score sheet.
      properties:
        scores:
          type: array
          items:
            type: integer
          description: By seat, after any moon or bonus.
        totals:
          type: array
          items:
            type: integer
          description: By seat, after this round.
        bonuses:
          type: array
          items:
            type: array
            items:
              type: string
              x-spec-enum-id: 79397f8a49f2aa15
              x-extensible-enum:
              - jack_of_diamonds
              - no_tricks_bonus
              description: 'Known values: `jack_of_diamonds`, `no_tricks_bonus`.'
          description: By seat, the house rules whose bonus is in its score.
        number:
          type: integer
        points:
          type: array
          items:
            type: integer
          description: 'By seat: the penalty cards taken, before any moon or bonus.'
        shooter:
          type: integer
          nullable: true
          description: Who shot the moon.
      required:
      - bonuses
      - number
      - points
      - scores
      - shooter
      - totals
    Seat:
      type: object
      description: A seat with neither a player nor a bot is free.
      properties:
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        bot:
          type: string
          nullable: true
          description: 'The level: easy, medium, hard, expert.'
        total:
          type: integer
        away:
          type: boolean
          description: A stand-in plays for this player until they are back.
      required:
      - away
      - bot
      - player
      - seat
      - total
    SeatPlayer:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        player:
          type: string
          format: uuid
          description: 'Who moves: you, unless given.'
    SeatedEvent:
      type: object
      description: Whoever sat in `seat` has changed places with whoever sat in `to`.
      properties:
        type:
          type: string
          x-spec-enum-id: d22b3d36edc0fd39
          x-extensible-enum:
          - seated
          description: 'Known values: `seated`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        by:
          type: string
          x-spec-enum-id: 640f57abebf9d6cb
          description: 'Another player''s `orders` are shown as `player`. Known values:
            `player`, `orders`, `bot`, `stand_in`, `early_finish`.'
          x-extensible-enum:
          - player
          - orders
          - bot
          - stand_in
          - early_finish
        cards:
          type: array
          items:
            type: string
          description: By the seat in which each card's drawer now sits.
        dealer:
          type: integer
        to:
          type: integer
      required:
      - at
      - by
      - cards
      - dealer
      - player
      - round
      - seat
      - seq
      - to
      - type
      - waiting_for
    Seen:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        seq:
          type: integer
          maximum: 2147483647
          minimum: 0
        rounds:
          type: array
          items:
            type: integer
            maximum: 100
            minimum: 1
          description: The boards that you looked at. Without it, the look was at
            the whole table.
          maxItems: 100
      required:
      - seq
    Session:
      type: object
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        csrf_token:
          type: string
          description: Send it as `X-CSRFToken` with all but GET.
        suspended:
          type: boolean
          description: This browser's player is suspended, and `player` is null until
            they are restored.
      required:
      - csrf_token
      - player
    Share:
      type: object
      properties:
        round:
          type: integer
        key:
          type: string
          description: For `GET /shared-round`.
        url:
          type: string
          description: The round's page. Add `&trick=5` to open it at a trick.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - key
      - round
      - url
    SharePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Share'
      required:
      - next
      - results
    SharedDeal:
      type: object
      description: As in a record, without the totals and the makers of the moves.
      properties:
        number:
          type: integer
        dealer:
          type: integer
        passing:
          type: string
          x-spec-enum-id: bbf1ea9a9b4eebee
          x-extensible-enum:
          - left
          - right
          - across
          - hold
          - scatter
          description: 'Known values: `left`, `right`, `across`, `hold`, `scatter`.'
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
        shooter:
          type: integer
          nullable: true
          description: Who shot the moon, once the round is over. It stands for their
            whole side.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
          description: As dealt, by seat.
        passes:
          type: array
          items:
            type: array
            items:
              type: string
          description: By the seat that passed them.
        trick_points:
          type: array
          items:
            type: integer
        scores:
          type: array
          items:
            type: integer
        bonuses:
          type: array
          items:
            type: array
            items:
              type: string
              x-spec-enum-id: 79397f8a49f2aa15
              x-extensible-enum:
              - jack_of_diamonds
              - no_tricks_bonus
              description: 'Known values: `jack_of_diamonds`, `no_tricks_bonus`.'
          description: By seat, the house rules whose bonus is in its score.
      required:
      - bonuses
      - dealer
      - hands
      - number
      - passes
      - passing
      - scores
      - shooter
      - trick_points
      - tricks
    SharedRound:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        form:
          $ref: '#/components/schemas/Form'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SharedSeat'
        shared_by:
          type: integer
          description: The seat of the player who made the link.
        ended_at:
          type: string
          format: date-time
        round:
          $ref: '#/components/schemas/SharedDeal'
      required:
      - ended_at
      - form
      - round
      - rules
      - seats
      - shared_by
    SharedSeat:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          nullable: true
          description: Null for a bot.
        avatar:
          type: string
          nullable: true
        bot:
          type: string
          nullable: true
          description: The level.
      required:
      - avatar
      - bot
      - name
      - seat
    SignIn:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        login:
          type: string
          description: A username or an e-mail address, in any letter case.
          maxLength: 254
        password:
          type: string
          maxLength: 200
        device:
          type: string
          description: Names this device in the list of tokens.
          maxLength: 80
      required:
      - login
      - password
    SignedIn:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`.'
        player:
          $ref: '#/components/schemas/Player'
      required:
      - player
      - token
    SittingDown:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        entropy:
          type: string
          description: Your own randomness, mixed into every deal.
          pattern: ^[A-Za-z0-9]{1,64}$
        despite_block:
          type: boolean
          description: Sit down although somebody whom you have blocked is there.
    Standing:
      type: object
      properties:
        place:
          type: integer
          description: From 1. Equal ratings share a place. An older server leaves
            it out.
        player:
          $ref: '#/components/schemas/Player'
        rating:
          type: integer
        rated_games:
          type: integer
      required:
      - player
      - rated_games
      - rating
    StandingPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - next
      - results
    SubstituteInvite:
      type: object
      properties:
        invite:
          type: string
          description: Whoever joins with it takes the seat.
      required:
      - invite
    Suit:
      type: object
      properties:
        suit:
          type: string
          description: '`C`, `D`, `H` or `S`.'
        ranks:
          type: string
          description: Those in the deck, lowest first, as in `3456789TJQKA`.
        points:
          type: array
          items:
            type: integer
          description: What each of them is worth, apart from the jack's bonus.
      required:
      - points
      - ranks
      - suit
    SuitMemory:
      type: object
      properties:
        suit:
          type: string
          description: '`C`, `D`, `H` or `S`.'
        gone:
          type: array
          items:
            type: string
          description: Played, to the open trick too.
        out:
          type: integer
          description: How many are neither gone nor in your hand.
        void:
          type: array
          items:
            type: integer
          description: The seats that have failed to follow this suit.
      required:
      - gone
      - out
      - suit
      - void
    TablePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/TableSummary'
      required:
      - next
      - results
    TableReport:
      type: object
      description: |-
        A JSON object in which an unknown key is refused by name, and what is unset is absent.

        DRF checks a list's length only after each of its items, and goes on after any number of
        faults. Both would let a large, wrong body cost seconds, so both are cut short here.
      properties:
        reason:
          type: string
          maxLength: 500
        invite:
          type: string
          description: For a private table where you have no seat.
    TableSummary:
      type: object
      description: The view without `rounds`, `turns` and `score_sheet`.
      properties:
        id:
          type: string
        name:
          type: string
        status:
          type: string
          x-spec-enum-id: c9b67f3c5a61e595
          x-extensible-enum:
          - open
          - seating
          - playing
          - finished
          - abandoned
          description: 'Known values: `open`, `seating`, `playing`, `finished`, `abandoned`.'
        prepared:
          type: boolean
          description: The creator chose the first deals.
        rated:
          type: boolean
          description: Decided when the game starts.
        sealed:
          type: boolean
          description: Other tables play the same deals, which are not revealed yet.
            Until they are, only its own players can see it, and its rounds cannot
            be shared or played again. An older server leaves it out.
        belongs_to:
          allOf:
          - $ref: '#/components/schemas/BelongsTo'
          nullable: true
          description: An older server leaves it out.
        rules:
          $ref: '#/components/schemas/Rules'
        form:
          allOf:
          - $ref: '#/components/schemas/Form'
          description: An older server leaves it out.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        draw:
          allOf:
          - $ref: '#/components/schemas/Draw'
          nullable: true
        winners:
          type: array
          items:
            type: integer
        fairness:
          $ref: '#/components/schemas/Fairness'
        created_at:
          type: string
          format: date-time
        visibility:
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          x-extensible-enum:
          - private
          - public
          description: 'Known values: `private`, `public`.'
        seq:
          type: integer
          description: The number of the latest event.
        preset:
          type: string
          nullable: true
          description: If the table plays one unchanged.
        turn_seconds:
          type: integer
          nullable: true
        pause_weekends:
          type: boolean
        time_zone:
          type: string
          nullable: true
          description: Whose weekends pause the clocks.
        unrated_because:
          type: array
          items:
            type: string
            x-spec-enum-id: bbe15772f4e5a1e6
            x-extensible-enum:
            - declined
            - other_form
            - house_rules
            - no_clock
            - prepared_deals
            - hints
            - bots
            - unverified_player
            description: 'Known values: `declined`, `other_form`, `house_rules`, `no_clock`,
              `prepared_deals`, `hints`, `bots`, `unverified_player`.'
          description: Why the table is not rated. An open table with no reason will
            be rated, unless a bot or somebody without a verified address sits down.
            An older server leaves it out.
        bot_levels:
          type: array
          items:
            type: string
          description: Those that can play this form, weakest first. An older server
            leaves it out.
        coach:
          type: boolean
          description: Whether this form of the game has hints and reviews. An older
            server leaves it out.
        hints:
          type: boolean
          nullable: true
          description: Null until the start, if nobody chose.
        memory_aid:
          type: boolean
          description: Whether its players may ask for the memory aid. An older server
            leaves it out.
        asleep:
          type: boolean
          description: Every person is away, so nothing is played.
        host:
          type: integer
          nullable: true
          description: The host's seat.
        hosting:
          type: string
          x-spec-enum-id: 8bacce9977a99d0b
          description: 'What the host may do. If it is `limited`, they cannot change
            the terms, remove a person or cancel the table. If it is `none`, there
            is no host. An older server leaves it out. Known values: `full`, `limited`,
            `none`.'
          x-extensible-enum:
          - full
          - limited
          - none
        you:
          type: integer
          nullable: true
          description: Your seat; null for a spectator.
        invite:
          type: string
          description: Only for those with a seat.
        code:
          type: string
          nullable: true
          description: For `POST /join`, until the table starts. Show it in two groups
            of four.
        autoplay:
          type: string
          nullable: true
          description: 'How much your orders play on every board: `nothing`, `forced`
            or the habit `brisk`. Null until you have said.'
        missed_turn:
          type: boolean
          description: Your clock has run out since you last acted.
        rematch:
          type: string
          nullable: true
          description: The table on offer next, unless called off.
        rematch_status:
          type: string
          nullable: true
          description: That table's `status`.
        awaited:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: At an open rematch, who has yet to sit down.
        rounds_scored:
          type: integer
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: Everybody's open turns.
        active_at:
          type: string
          format: date-time
          description: The time of the latest event.
      required:
      - active_at
      - asleep
      - created_at
      - draw
      - fairness
      - hints
      - host
      - id
      - name
      - pause_weekends
      - prepared
      - preset
      - rated
      - rounds_scored
      - rules
      - seats
      - seq
      - status
      - time_zone
      - turn_seconds
      - visibility
      - waiting
      - winners
      - you
    TermsChangedEvent:
      type: object
      description: The host has changed the table's terms. Fetch the view.
      properties:
        type:
          type: string
          x-spec-enum-id: b5c3da80b5ba8b9c
          x-extensible-enum:
          - terms_changed
          description: 'Known values: `terms_changed`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        seat:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who sat there; null for a bot.
        reason:
          type: string
          description: '`administrator` if staff removed the table''s name. The seat
            is the host''s.'
      required:
      - at
      - player
      - round
      - seat
      - seq
      - type
      - waiting_for
    Token:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          description: '`token`, or `session` for a browser.'
        device:
          type: string
        current:
          type: boolean
          description: Whether this request came with it.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: Right to within an hour.
      required:
      - created_at
      - current
      - device
      - id
      - kind
      - last_used_at
    TokenPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
      required:
      - next
      - results
    Transfer:
      type: object
      properties:
        moved:
          type: integer
          description: How many tables are now the account's.
        left_behind:
          type: integer
          description: How many stay, because the account has sat there too.
      required:
      - left_behind
      - moved
    Trick:
      type: object
      properties:
        leader:
          type: integer
        cards:
          type: array
          items:
            type: string
          description: Clockwise from the leader.
        winner:
          type: integer
          nullable: true
      required:
      - cards
      - leader
      - winner
    TrickTakenEvent:
      type: object
      description: The winner takes the trick's points and leads to the next.
      properties:
        type:
          type: string
          x-spec-enum-id: ec020545486dad31
          x-extensible-enum:
          - trick_taken
          description: 'Known values: `trick_taken`.'
        seq:
          type: integer
          description: Counts from 1 with no gap, the same for every viewer.
        round:
          type: integer
          nullable: true
        at:
          type: string
          format: date-time
        waiting_for:
          type: array
          items:
            type: integer
          description: The seats that this round, or the draw, now waits for.
        leader:
          type: integer
        cards:
          type: array
          items:
            type: string
          description: Clockwise from the leader.
        winner:
          type: integer
        trick:
          type: integer
          description: Counts from 1 in each round.
        points:
          type: integer
          description: The same number as `points_taken`.
        points_taken:
          type: integer
          description: What the trick is worth, before any moon or bonus. An older
            server leaves it out.
      required:
      - at
      - cards
      - leader
      - points
      - round
      - seq
      - trick
      - type
      - waiting_for
      - winner
    Turn:
      type: object
      description: 'A decision that is open for you: pick `count` of `options`.'
      properties:
        id:
          type: string
        round:
          type: integer
          nullable: true
        action:
          type: string
          x-spec-enum-id: 8b0493271eb59d5d
          x-extensible-enum:
          - seat
          - pass
          - play
          description: 'Known values: `seat`, `pass`, `play`.'
        count:
          type: integer
        options:
          type: array
          items:
            type: string
        ordered:
          type: boolean
          description: Your standing orders will take it, after their delay. An older
            server leaves it out.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a stand-in will take it. An older server leaves it out.
      required:
      - action
      - count
      - id
      - options
      - round
    UnreadTalk:
      type: object
      properties:
        table:
          type: string
          description: The table's id.
        unread:
          type: integer
      required:
      - table
      - unread
    View:
      type: object
      description: A table as one seat, or a spectator, sees it.
      properties:
        id:
          type: string
        name:
          type: string
        status:
          type: string
          x-spec-enum-id: c9b67f3c5a61e595
          x-extensible-enum:
          - open
          - seating
          - playing
          - finished
          - abandoned
          description: 'Known values: `open`, `seating`, `playing`, `finished`, `abandoned`.'
        prepared:
          type: boolean
          description: The creator chose the first deals.
        rated:
          type: boolean
          description: Decided when the game starts.
        sealed:
          type: boolean
          description: Other tables play the same deals, which are not revealed yet.
            Until they are, only its own players can see it, and its rounds cannot
            be shared or played again. An older server leaves it out.
        belongs_to:
          allOf:
          - $ref: '#/components/schemas/BelongsTo'
          nullable: true
          description: An older server leaves it out.
        rules:
          $ref: '#/components/schemas/Rules'
        form:
          allOf:
          - $ref: '#/components/schemas/Form'
          description: An older server leaves it out.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        draw:
          allOf:
          - $ref: '#/components/schemas/Draw'
          nullable: true
        winners:
          type: array
          items:
            type: integer
        fairness:
          $ref: '#/components/schemas/Fairness'
        created_at:
          type: string
          format: date-time
        visibility:
          type: string
          x-spec-enum-id: ef800aefb82f7a49
          x-extensible-enum:
          - private
          - public
          description: 'Known values: `private`, `public`.'
        seq:
          type: integer
          description: The number of the latest event.
        preset:
          type: string
          nullable: true
          description: If the table plays one unchanged.
        turn_seconds:
          type: integer
          nullable: true
        pause_weekends:
          type: boolean
        time_zone:
          type: string
          nullable: true
          description: Whose weekends pause the clocks.
        unrated_because:
          type: array
          items:
            type: string
            x-spec-enum-id: bbe15772f4e5a1e6
            x-extensible-enum:
            - declined
            - other_form
            - house_rules
            - no_clock
            - prepared_deals
            - hints
            - bots
            - unverified_player
            description: 'Known values: `declined`, `other_form`, `house_rules`, `no_clock`,
              `prepared_deals`, `hints`, `bots`, `unverified_player`.'
          description: Why the table is not rated. An open table with no reason will
            be rated, unless a bot or somebody without a verified address sits down.
            An older server leaves it out.
        bot_levels:
          type: array
          items:
            type: string
          description: Those that can play this form, weakest first. An older server
            leaves it out.
        coach:
          type: boolean
          description: Whether this form of the game has hints and reviews. An older
            server leaves it out.
        hints:
          type: boolean
          nullable: true
          description: Null until the start, if nobody chose.
        memory_aid:
          type: boolean
          description: Whether its players may ask for the memory aid. An older server
            leaves it out.
        asleep:
          type: boolean
          description: Every person is away, so nothing is played.
        host:
          type: integer
          nullable: true
          description: The host's seat.
        hosting:
          type: string
          x-spec-enum-id: 8bacce9977a99d0b
          description: 'What the host may do. If it is `limited`, they cannot change
            the terms, remove a person or cancel the table. If it is `none`, there
            is no host. An older server leaves it out. Known values: `full`, `limited`,
            `none`.'
          x-extensible-enum:
          - full
          - limited
          - none
        you:
          type: integer
          nullable: true
          description: Your seat; null for a spectator.
        invite:
          type: string
          description: Only for those with a seat.
        code:
          type: string
          nullable: true
          description: For `POST /join`, until the table starts. Show it in two groups
            of four.
        autoplay:
          type: string
          nullable: true
          description: 'How much your orders play on every board: `nothing`, `forced`
            or the habit `brisk`. Null until you have said.'
        missed_turn:
          type: boolean
          description: Your clock has run out since you last acted.
        rematch:
          type: string
          nullable: true
          description: The table on offer next, unless called off.
        rematch_status:
          type: string
          nullable: true
          description: That table's `status`.
        awaited:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: At an open rematch, who has yet to sit down.
        rounds_scored:
          type: integer
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: Everybody's open turns.
        active_at:
          type: string
          format: date-time
          description: The time of the latest event.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
          description: 'The current batch: one for each board.'
        turns:
          type: array
          items:
            $ref: '#/components/schemas/Turn'
        score_sheet:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
          description: Every scored round, in order. An older server leaves it out.
      required:
      - active_at
      - asleep
      - created_at
      - draw
      - fairness
      - hints
      - host
      - id
      - name
      - pause_weekends
      - prepared
      - preset
      - rated
      - rounds
      - rounds_scored
      - rules
      - seats
      - seq
      - status
      - time_zone
      - turn_seconds
      - turns
      - visibility
      - waiting
      - winners
      - you
    Wait:
      type: object
      properties:
        seat:
          type: integer
        round:
          type: integer
          nullable: true
        since:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a stand-in will take the turn.
        paused_until:
          type: string
          format: date-time
          nullable: true
          description: The end of the player's holiday.
      required:
      - deadline
      - paused_until
      - round
      - seat
      - since
    WaitingTurn:
      type: object
      properties:
        table:
          type: string
          description: The table's id.
        turn:
          type: string
          description: The `id` of one of that table's `turns`.
        round:
          type: integer
          nullable: true
        action:
          type: string
          description: '`seat`, `pass` or `play`.'
        since:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
          nullable: true
        with_people:
          type: boolean
          description: False if only bots wait for you.
      required:
      - action
      - deadline
      - round
      - since
      - table
      - turn
      - with_people
    Webhook:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          x-spec-enum-id: cffc6d4478f857a9
          x-extensible-enum:
          - email
          - web_push
          - fcm
          - webhook
          description: 'Known values: `email`, `web_push`, `fcm`, `webhook`.'
        name:
          type: string
        to:
          type: string
          nullable: true
          description: The e-mail address, or the URL's host.
        format:
          type: string
          x-spec-enum-id: ee8f27de36e580a4
          nullable: true
          x-extensible-enum:
          - standard
          - discord
          - slack
          description: 'Known values: `standard`, `discord`, `slack`.'
        enabled:
          type: boolean
        kinds:
          type: object
          additionalProperties:
            type: boolean
          description: Which are sent.
        error:
          type: string
          nullable: true
          description: Why the last attempt failed.
        created_at:
          type: string
          format: date-time
        delivered_at:
          type: string
          format: date-time
          nullable: true
          description: The last success.
        dropped_at:
          type: string
          format: date-time
          nullable: true
          description: When it was found dead.
        secret:
          type: string
          description: Checks the `webhook-signature` header.
      required:
      - created_at
      - delivered_at
      - dropped_at
      - enabled
      - error
      - format
      - id
      - kinds
      - name
      - secret
      - to
      - type
    Why:
      type: object
      description: The expert's pick beside another, both played out in the same likely
        deals.
      properties:
        instead_of:
          type: array
          items:
            type: string
          description: The other pick.
        better:
          type: boolean
          description: The expert's pick does clearly better for your whole game.
        differences:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
          description: The weightiest first.
      required:
      - better
      - differences
      - instead_of
  securitySchemes:
    session:
      type: apiKey
      in: cookie
      name: sessionid
    token:
      type: http
      scheme: bearer
servers:
- url: http://127.0.0.1:8000
  description: Where `hearts serve` listens.

openapi: 3.0.3
info:
  title: Sovay gateway
  version: '1'
  description: |
    Every call carries the four client headers, and keeps the device cookie that the gateway sets.
    `Accept-Language` is `vi` (the default) or `en`. Every JSON reply is an envelope: programs branch on
    `message`, and people read `result_description`.

    Replies write dates as YYYY-MM-DD, amounts as integers of the minor unit, and rates as decimal strings
    in percent a year. Requests may spell phones, dates, codes and amounts as people type them.
servers:
  - {url: /api}
security:
  - DeviceId: []
    ClientToken: []
    RequestTime: []
    AppToken: []
    AccessToken: []
paths:
  /registration/check:
    post:
      operationId: checkRegistration
      tags: [Registration]
      summary: May this person register?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/IdentityInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/RegistrationCheck'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /registration/username:
    post:
      operationId: checkUsername
      tags: [Registration]
      summary: Is a username free?
      description: USERNAME_TAKEN when it is not.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UsernameInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /registration:
    post:
      operationId: register
      tags: [Registration]
      summary: Create the account, with a verified challenge
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RegistrationInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Registered'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /otp/status:
    post:
      operationId: getChallenge
      tags: [Codes]
      summary: Where a code can go, and how its clocks stand
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChallengeRef'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ChallengeStatus'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /otp/send:
    post:
      operationId: sendCode
      tags: [Codes]
      summary: Send a code
      description: Answers once messaging has taken the message. OTP_LIMIT carries `retryAfter`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SendCodeInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ChallengeStatus'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /otp/verify:
    post:
      operationId: verifyCode
      tags: [Codes]
      summary: Check a code
      description: For a login this starts the session. Otherwise the challenge now authorises one call.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VerifyCodeInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/CodeVerified'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /captcha:
    get:
      operationId: getCaptcha
      tags: [Login]
      summary: An ALTCHA proof-of-work puzzle
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Captcha'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/login:
    post:
      operationId: login
      tags: [Login]
      summary: Log in by password
      description: On a device that is not trusted, the token reads nothing and a code is owed.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoginInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoginResult'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/passkey-options:
    post:
      operationId: getPasskeyLoginOptions
      tags: [Login]
      summary: Begin a login by passkey
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PasskeyOptions'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/passkey-login:
    post:
      operationId: passkeyLogin
      tags: [Login]
      summary: Log in by a passkey, with no username or code
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasskeyInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoginResult'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /passkeys:
    get:
      operationId: getPasskeys
      tags: [Login]
      summary: The account's passkeys
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Passkeys'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    post:
      operationId: addPasskey
      tags: [Login]
      summary: Add the passkey that the browser made
      description: It answers /passkeys/creation-options. A repeat succeeds and changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasskeyInput'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /passkeys/creation-options:
    post:
      operationId: getPasskeyCreationOptions
      tags: [Login]
      summary: Prove who one is, and begin to add a passkey
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPasskeyProof'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PasskeyOptions'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /passkeys/proof-options:
    post:
      operationId: getPasskeyProofOptions
      tags: [Login]
      summary: Begin a proof by passkey
      description: The browser's answer goes into the `passkey` field of one request of this session.
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PasskeyOptions'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /passkeys/{id}:
    put:
      operationId: renamePasskey
      tags: [Login]
      summary: Name a passkey
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasskeyName'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
    delete:
      operationId: removePasskey
      tags: [Login]
      summary: Remove a passkey
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/pin-login:
    post:
      operationId: pinLogin
      tags: [Login]
      summary: Log in by this device's PIN
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinLoginInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoginResult'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/device:
    get:
      operationId: getDeviceAccounts
      tags: [Login]
      summary: Who this device is trusted for, last used first
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/DeviceAccounts'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/forget-device:
    post:
      operationId: forgetDevice
      tags: [Login]
      summary: Drop this device's trust, PIN and quick view for one account
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UsernameInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/check-token:
    post:
      operationId: checkToken
      tags: [Login]
      summary: Is a token still good?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/User'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/logout:
    post:
      operationId: logout
      tags: [Login]
      summary: End the session; trust and PIN stay
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/keep-alive:
    post:
      operationId: keepAlive
      tags: [Login]
      summary: Report activity on the page
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /me:
    get:
      operationId: getCurrentUser
      tags: [Login]
      summary: The current user
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/CurrentUser'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/pin:
    put:
      operationId: setPin
      tags: [Login]
      summary: Create or change this device's PIN
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinInput'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
    delete:
      operationId: removePin
      tags: [Login]
      summary: Turn PIN login off on this device
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/pin/check:
    post:
      operationId: checkPin
      tags: [Login]
      summary: Check this device's PIN
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PinLoginInput'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /auth/password:
    put:
      operationId: changePassword
      tags: [Login]
      summary: Change the password
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasswordInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/User'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /recovery/password/check:
    post:
      operationId: checkRecovery
      tags: [Recovery]
      summary: Start recovering a password
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/IdentityInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ChallengeRef'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /recovery/password:
    post:
      operationId: resetPassword
      tags: [Recovery]
      summary: Set a new password, with a verified challenge
      description: Ends the session and takes trust, PIN and quick view from every device.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResetPasswordInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/UsernameInput'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /recovery/username:
    post:
      operationId: remindUsername
      tags: [Recovery]
      summary: Send the username to the contact on record
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReminderInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Reminder'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /home:
    get:
      operationId: getHome
      tags: [Loans]
      summary: Customer, loans and consent, asked for at once
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Home'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans:
    get:
      operationId: getLoans
      tags: [Loans]
      summary: The borrower's loans
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Loans'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}:
    get:
      operationId: getLoan
      tags: [Loans]
      summary: One loan
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoanDetail'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/schedule:
    get:
      operationId: getLoanSchedule
      tags: [Loans]
      summary: Its repayment schedule
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Schedule'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/payments:
    get:
      operationId: getLoanPayments
      tags: [Loans]
      summary: Its payments, newest first
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Payments'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/repayment:
    get:
      operationId: getRepayment
      tags: [Loans]
      summary: What to pay, and how
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Repayment'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/payment-watch:
    get:
      operationId: watchPayments
      tags: [Loans]
      summary: News of payments, to poll while the borrower pays. It is never session activity
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PaymentWatch'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/payment-links:
    get:
      operationId: getPaymentLinks
      tags: [Loans]
      summary: The loan system's links to wallets and payment gateways, for an amount as in `payment-qr`
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
        - name: amount
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PaymentLinks'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/receipt.pdf:
    get:
      operationId: getReceipt
      tags: [Loans]
      summary: The receipt of one payment
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
        - name: payment
          in: query
          description: The payment's `id`.
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The file.
          content:
            application/pdf:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/payment-qr:
    get:
      operationId: getPaymentQr
      tags: [Loans]
      summary: A VietQR payload for the amount due, the next payment, or another amount
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
        - name: amount
          in: query
          required: false
          schema: {type: string}
        - name: for
          in: query
          description: '`settlement` gives the code for the total of the settlement that was asked for, in place of an amount.'
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PaymentQr'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /settlements:
    get:
      operationId: getSettlements
      tags: [Loans]
      summary: The latest settlement that was asked for or approved on each loan
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Settlements'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/settlement-quote:
    get:
      operationId: getQuote
      tags: [Loans]
      summary: What settles the loan on a date, today by default
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
        - name: date
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/SettlementQuote'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/statement.pdf:
    get:
      operationId: getStatement
      tags: [Loans]
      summary: A statement
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The file.
          content:
            application/pdf:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/documents:
    get:
      operationId: getDocuments
      tags: [Loans]
      summary: The documents that the loan system holds for a loan
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Documents'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/documents/{id}:
    get:
      operationId: getDocumentFile
      tags: [Loans]
      summary: One of a loan's listed documents
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The file.
          content:
            application/pdf:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/schedule.csv:
    get:
      operationId: getScheduleCsv
      tags: [Loans]
      summary: The schedule, for a spreadsheet
      description: UTF-8 with commas, unless `for` asks otherwise.
      parameters:
        - name: for
          in: query
          description: '`spreadsheet` gives UTF-16 with tabs, which opens in columns whatever the regional settings are.'
          schema: {type: string}
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/FailureReply'}
  /loans/{contract}/due-dates.ics:
    get:
      operationId: getDueDates
      tags: [Loans]
      summary: The unpaid due dates, with reminders
      description: A coming due date that needs no payment any more is a cancelled event, so that a second import ends its reminders.
      parameters:
        - name: contract
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The file.
          content:
            text/calendar:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/FailureReply'}
  /reminders:
    get:
      operationId: getReminders
      tags: [Loans]
      summary: How the borrower is reminded to pay
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Reminders'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /reminders/push:
    put:
      operationId: subscribeToPush
      tags: [Loans]
      summary: Send pushes to this trusted device
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PushSubscription'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Reminders'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    delete:
      operationId: unsubscribeFromPush
      tags: [Loans]
      summary: Stop pushes to this device
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Reminders'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /reminders/sms:
    put:
      operationId: setSmsReminders
      tags: [Loans]
      summary: Turn reminders to the phone on record on or off
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Switch'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Reminders'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /quick-view:
    get:
      operationId: getQuickView
      tags: [Loans]
      summary: Amount and date due, on a trusted device that opted in
      parameters:
        - name: username
          in: query
          description: By default, the last one used on this device of those who opted in.
          required: false
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/QuickView'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    put:
      operationId: setQuickView
      tags: [Loans]
      summary: Opt this device in or out
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Switch'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /offers:
    get:
      operationId: getOffers
      tags: [Requests]
      summary: What the borrower may ask for
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Offers'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /offers/{type}/estimate:
    post:
      operationId: estimateLoan
      tags: [Requests]
      summary: Price an amount and a term, before anything else is asked
      parameters:
        - name: type
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanTermsInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoanEstimate'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /offers/{type}/preview:
    post:
      operationId: previewLoan
      tags: [Requests]
      summary: Read the form as it would be sent, and price it
      parameters:
        - name: type
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanRequestInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LoanPreview'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/additional-loan:
    post:
      operationId: requestAdditionalLoan
      tags: [Requests]
      summary: Ask for an additional loan
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanRequestInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/top-up:
    post:
      operationId: requestTopUp
      tags: [Requests]
      summary: Ask for a top-up
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanRequestInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/preferential-loan:
    post:
      operationId: requestPreferentialLoan
      tags: [Requests]
      summary: Ask for a preferential loan
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoanRequestInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/settlement:
    post:
      operationId: requestSettlement
      tags: [Requests]
      summary: Ask to settle early
      description: QUOTE_CHANGED carries the new quote.
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SettlementInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/contact:
    post:
      operationId: requestContactChange
      tags: [Requests]
      summary: Change the phone or e-mail that a verified challenge names
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChallengeRef'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/confirmation:
    post:
      operationId: confirmRequest
      tags: [Requests]
      summary: Confirm a request with the password, the PIN or a passkey
      description: A request that the lender wants confirmed is answered 403 PROOF_REQUIRED, with `proof` and `challengeId`.
        For `secret`, call this. For `code`, call /otp/send and /otp/verify. Then send the same request again, from the same device.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ConfirmationInput'}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/address:
    post:
      operationId: requestAddressChange
      tags: [Requests]
      summary: Change the mailing address
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AddressInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/identity-card:
    post:
      operationId: requestIdentityCardChange
      tags: [Requests]
      summary: Change the identity card
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/IdentityCardForm'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/service:
    post:
      operationId: sendServiceRequest
      tags: [Requests]
      summary: Promise a payment, report hardship, or ask about a payment that is not shown
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ServiceRequestForm'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/message:
    post:
      operationId: sendOwnMessage
      tags: [Requests]
      summary: Send a message to the lender as a borrower, with no captcha
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OwnMessageInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /late-payment:
    get:
      operationId: getLatePayment
      tags: [Content]
      summary: The lender's words on paying late
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LatePayment'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests:
    get:
      operationId: getRequests
      tags: [Requests]
      summary: Requests of every kind, newest first
      parameters:
        - name: type
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submissions'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/pending:
    get:
      operationId: getPendingRequest
      tags: [Requests]
      summary: Whether an earlier request stands in the way of a new one
      parameters:
        - name: type
          in: query
          required: true
          schema: {type: string}
        - name: contractNumber
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/PendingRequest'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/{id}:
    get:
      operationId: getRequest
      tags: [Requests]
      summary: One request
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/{id}/cancellation:
    post:
      operationId: cancelRequest
      tags: [Requests]
      summary: Cancel a request, or get NOT_CANCELLABLE. A repeat changes nothing
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /requests/by-key/{key}:
    get:
      operationId: findRequest
      tags: [Requests]
      summary: The request that was sent under an Idempotency-Key, for a client that lost the reply
      parameters:
        - name: key
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /profile:
    get:
      operationId: getProfile
      tags: [Profile]
      summary: The borrower's record
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Profile'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /profile/contact-check:
    post:
      operationId: checkContactChange
      tags: [Profile]
      summary: Prove the password or PIN, and open a challenge for a new phone or e-mail
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ContactChangeInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ChallengeRef'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /profile/avatar:
    get:
      operationId: getAvatar
      tags: [Profile]
      summary: The avatar
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Avatar'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    put:
      operationId: setAvatar
      tags: [Profile]
      summary: Upload an avatar
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/AvatarForm'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Avatar'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    delete:
      operationId: removeAvatar
      tags: [Profile]
      summary: Remove the avatar
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /preferences:
    put:
      operationId: setPreferences
      tags: [Profile]
      summary: Change the preferences that are given
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Preferences'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Preferences'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /devices:
    get:
      operationId: getDevices
      tags: [Profile]
      summary: The trusted devices
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Devices'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /devices/{id}:
    delete:
      operationId: removeDevice
      tags: [Profile]
      summary: End a device's session and trust
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /activity:
    get:
      operationId: getActivity
      tags: [Profile]
      summary: Recent logins, devices and changes, newest first
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Activity'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /activity/not-me:
    post:
      operationId: disownActivity
      tags: [Profile]
      summary: Take trust, PIN and passkeys from every other device, and void open codes
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /notifications:
    get:
      operationId: getNotifications
      tags: [Profile]
      summary: A page of notifications, newest first
      parameters:
        - name: page
          in: query
          required: false
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Notifications'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /notifications/read:
    post:
      operationId: readNotifications
      tags: [Profile]
      summary: Mark notifications as read
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: crm.yaml#/components/schemas/NotificationIds}
      responses:
        '200':
          description: Done, or a business rejection.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Done'}
        default: {$ref: '#/components/responses/FailureReply'}
  /notifications/channels:
    get:
      operationId: getChannels
      tags: [Profile]
      summary: How the borrower is notified
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/NotificationChannels'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    put:
      operationId: setChannels
      tags: [Profile]
      summary: Choose how to be notified
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChannelsInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/NotificationChannels'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/provinces:
    get:
      operationId: getProvinces
      tags: [Addresses]
      summary: Today's provinces
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Places'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/wards:
    get:
      operationId: getWards
      tags: [Addresses]
      summary: Today's wards, best match first
      parameters:
        - name: q
          in: query
          required: false
          schema: {type: string}
        - name: provinceCode
          in: query
          required: false
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Wards'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/former-provinces:
    get:
      operationId: getFormerProvinces
      tags: [Addresses]
      summary: Provinces before July 2025
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Places'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/former-districts:
    get:
      operationId: getFormerDistricts
      tags: [Addresses]
      summary: A former province's districts
      parameters:
        - name: provinceCode
          in: query
          required: true
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Places'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/former-wards:
    get:
      operationId: getFormerWards
      tags: [Addresses]
      summary: A former district's wards; none for an island district
      parameters:
        - name: districtCode
          in: query
          required: true
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Places'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /addresses/convert:
    get:
      operationId: convertAddress
      tags: [Addresses]
      summary: The present wards that a former ward, or an island district, became
      parameters:
        - name: formerWardCode
          in: query
          required: false
          schema: {type: string}
        - name: formerDistrictCode
          in: query
          required: false
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Wards'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /consent/{link}:
    get:
      operationId: openConsentLink
      tags: [Consent]
      summary: The notice and a masked phone number
      description: Result code 706 when the link has expired.
      parameters:
        - name: link
          in: path
          required: true
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ConsentPage'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    post:
      operationId: answerConsentLink
      tags: [Consent]
      summary: Record the choices, with a verified challenge
      parameters:
        - name: link
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ConsentLinkInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ConsentOutcome'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /consent/{link}/interest:
    post:
      operationId: tellInterest
      tags: [Consent]
      summary: Tell the CRM that the link's holder is interested in a product
      description: Needs the answer that was recorded for the link. A repeat for the same link and product sends nothing.
      parameters:
        - name: link
          in: path
          required: true
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/InterestInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/InterestReceipt'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /consent:
    get:
      operationId: getOwnConsent
      tags: [Consent]
      summary: The notice and the borrower's choices
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/OwnConsent'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    put:
      operationId: setOwnConsent
      tags: [Consent]
      summary: Give, change or withdraw consent
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ConsentInput'}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Consent'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /faq:
    get:
      operationId: getFaq
      tags: [Content]
      summary: Topics, questions and common keywords
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Faq'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /faq/search:
    get:
      operationId: searchFaq
      tags: [Content]
      summary: Questions that match, best first
      parameters:
        - name: q
          in: query
          required: true
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Questions'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /offices:
    get:
      operationId: getOffices
      tags: [Content]
      summary: Offices, nearest first
      parameters:
        - name: q
          in: query
          required: false
          schema: {type: string}
        - name: region
          in: query
          required: false
          schema: {type: string}
        - name: province
          in: query
          required: false
          schema: {type: string}
        - name: kind
          in: query
          required: false
          schema: {type: string}
        - name: latitude
          in: query
          required: false
          schema: {type: string}
        - name: longitude
          in: query
          required: false
          schema: {type: string}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Offices'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /contact:
    get:
      operationId: getContact
      tags: [Content]
      summary: The lender's details, and the form's categories
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/ContactInfo'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
    post:
      operationId: sendContact
      tags: [Content]
      summary: Send a message to the lender
      parameters:
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ContactInput'}
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Submission'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /pages/{id}:
    get:
      operationId: getLenderPage
      tags: [Content]
      summary: One of the lender's own pages, such as its terms
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      parameters:
        - name: id
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/LenderPage'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
  /tutorials:
    get:
      operationId: getTutorials
      tags: [Content]
      summary: The tutorials
      security:
        - DeviceId: []
          ClientToken: []
          RequestTime: []
          AppToken: []
      responses:
        '200':
          description: The result, or a business rejection.
          content:
            application/json:
              schema:
                oneOf:
                  - allOf:
                      - {$ref: '#/components/schemas/Success'}
                      - type: object
                        properties:
                          data: {$ref: '#/components/schemas/Tutorials'}
                  - {$ref: '#/components/schemas/Failure'}
        default: {$ref: '#/components/responses/FailureReply'}
components:
  securitySchemes:
    DeviceId:
      type: apiKey
      in: header
      name: DEVICE-ID
      description: 8 to 64 letters, digits or hyphens, made once by the client.
    ClientToken:
      type: apiKey
      in: header
      name: CLI-TOKEN
      description: One of the configured client tokens.
    RequestTime:
      type: apiKey
      in: header
      name: TIME-RQ
      description: RFC 3339, within 5 minutes of the server's clock.
    AppToken:
      type: apiKey
      in: header
      name: APP-TOKEN
      description: Lower-case hex SHA-256 of DEVICE-ID|CLI-TOKEN|TIME-RQ.
    AccessToken:
      type: http
      scheme: bearer
      description: Works only with the cookie and DEVICE-ID of the device that logged in.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      required: true
      description: The same for each repeat of one submission.
      schema: {type: string, minLength: 8, maxLength: 64}
  responses:
    FailureReply:
      description: 400 bad input, 401 no session, 403 a step is owed, 404 not found or not the caller's, 413 and
        429 over a limit, 500 a bug in the gateway (INTERNAL_ERROR), 503 a system is away.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Failure'}
  schemas:
    FailureDetails:
      type: object
      properties:
        fields:
          type: object
          additionalProperties: {type: string}
          description: For each bad field, how to mend it.
        serverTime:
          type: string
          format: date-time
          x-go-type-skip-optional-pointer: false
        retryAfter:
          type: integer
          description: Seconds to wait.
        attemptsLeft: {type: integer, x-go-type-skip-optional-pointer: false}
        captchaRequired:
          type: boolean
          description: The next login needs a captcha.
        proof:
          type: string
          enum: [secret, code]
          description: With PROOF_REQUIRED, how the request is to be confirmed.
        challengeId:
          type: string
          description: With PROOF_REQUIRED, the challenge to pass.
        endedBecause:
          type: string
          enum: [password_changed, device_removed, locked]
          description: With SESSION_EXPIRED, where the session neither ran out nor was logged out.
        quote:
          allOf:
            - {$ref: '#/components/schemas/SettlementQuote'}
          x-go-type-skip-optional-pointer: false
    IdentityInput:
      type: object
      properties:
        nationalId: {type: string}
        dateOfBirth: {type: string}
      required: [nationalId, dateOfBirth]
    RegistrationCheck:
      type: object
      properties:
        status:
          type: string
          enum: [unregistered, wrong_dob, account_exists, no_cuid, failed]
        cuid: {type: string}
        challengeId:
          type: string
          description: Only with `unregistered`.
        reason:
          type: string
          enum: [age, attempts]
          description: Only with `failed`.
        attemptsLeft: {type: integer, x-go-type-skip-optional-pointer: false}
      required: [status]
    UsernameInput:
      type: object
      properties:
        username: {type: string}
      required: [username]
    RegistrationInput:
      type: object
      properties:
        challengeId: {type: string}
        username: {type: string}
        password: {type: string}
        logIn:
          type: boolean
          description: Also log in, and remember this device, which the code has just proved.
      required: [challengeId, username, password]
    Registered:
      type: object
      properties:
        username: {type: string}
        accessToken:
          type: string
          description: Only with `logIn`, as is the user.
        user:
          allOf:
            - {$ref: '#/components/schemas/User'}
          x-go-type-skip-optional-pointer: false
      required: [username]
    ChallengeRef:
      type: object
      properties:
        challengeId: {type: string}
      required: [challengeId]
    SendCodeInput:
      type: object
      properties:
        challengeId: {type: string}
        channel: {$ref: upstream.yaml#/components/schemas/Channel}
      required: [challengeId, channel]
    VerifyCodeInput:
      type: object
      properties:
        challengeId: {type: string}
        code: {type: string}
        remember:
          type: boolean
          x-go-type-skip-optional-pointer: false
          description: False logs in without trusting the device.
      required: [challengeId, code]
    Destination:
      type: object
      properties:
        channel: {$ref: upstream.yaml#/components/schemas/Channel}
        masked: {type: string}
      required: [channel, masked]
    ChallengeStatus:
      type: object
      properties:
        state:
          type: string
          enum: [opened, sent, verified]
        destinations:
          type: array
          items: {$ref: '#/components/schemas/Destination'}
          description: The borrower's preferred channel comes first.
        sentTo:
          allOf:
            - {$ref: '#/components/schemas/Destination'}
          x-go-type-skip-optional-pointer: false
        expiresIn:
          type: integer
          description: Seconds left to enter the code or, once verified, to finish the step.
        resendIn: {type: integer}
        attemptsLeft: {type: integer}
        digits: {type: integer}
        login:
          allOf:
            - {$ref: '#/components/schemas/CodeVerified'}
          x-go-type-skip-optional-pointer: false
          description: What /otp/verify answered for a login, for a device that lost that reply. It is given within the
            step's time, while that session lasts.
      required: [state, destinations, expiresIn, resendIn, attemptsLeft, digits]
    CodeVerified:
      type: object
      properties:
        accessToken: {type: string}
        user:
          allOf:
            - {$ref: '#/components/schemas/User'}
          x-go-type-skip-optional-pointer: false
        firstLogin:
          type: boolean
          description: This account has never logged in before.
        expiresIn:
          type: integer
          description: Seconds left to finish the step.
    Captcha:
      type: object
      properties:
        algorithm: {type: string}
        challenge: {type: string}
        maxNumber: {type: integer}
        salt: {type: string}
        signature: {type: string}
      required: [algorithm, challenge, maxNumber, salt, signature]
    LoginInput:
      type: object
      properties:
        username: {type: string}
        password: {type: string}
        deviceId:
          type: string
          description: The same as the DEVICE-ID header.
        captcha:
          type: string
          description: The solved puzzle, as an ALTCHA payload.
      required: [username, password, deviceId]
    LoginResult:
      type: object
      properties:
        accessToken: {type: string}
        is_verify:
          type: boolean
          description: True when the login is complete.
        challengeId: {type: string}
        user:
          allOf:
            - {$ref: '#/components/schemas/User'}
          x-go-type-skip-optional-pointer: false
      required: [accessToken, is_verify]
    PasskeyOptions:
      type: object
      properties:
        options:
          type: string
          description: WebAuthn's options as JSON text, for `parseCreationOptionsFromJSON` or `parseRequestOptionsFromJSON`.
      required: [options]
    PasskeyInput:
      type: object
      properties:
        passkey:
          type: string
          description: The browser's `PublicKeyCredential` as JSON text.
      required: [passkey]
    NewPasskeyProof:
      type: object
      description: One of password, pin and passkey.
      properties:
        password: {type: string}
        pin: {type: string}
        passkey: {type: string}
    PasskeyName:
      type: object
      properties:
        name: {type: string, description: Up to 60 characters.}
      required: [name]
    PasskeyInfo:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        lastUsedAt: {type: string, format: date-time, x-go-type-skip-optional-pointer: false}
        madeHere: {type: boolean, description: It was made on this device.}
      required: [id, name, createdAt, madeHere]
    Passkeys:
      type: object
      properties:
        passkeys:
          type: array
          items: {$ref: '#/components/schemas/PasskeyInfo'}
      required: [passkeys]
    PinLoginInput:
      type: object
      properties:
        pin: {type: string}
        username:
          type: string
          description: By default, the last one used on this device.
      required: [pin]
    PinInput:
      type: object
      properties:
        pin: {type: string}
        currentPin:
          type: string
          description: Needed to change a PIN.
        password:
          type: string
          description: Needed for a first PIN, unless the password was used in the last few minutes.
      required: [pin]
    PasswordInput:
      type: object
      properties:
        currentPassword: {type: string}
        newPassword: {type: string}
      required: [currentPassword, newPassword]
    TokenInput:
      type: object
      properties:
        accessToken: {type: string}
        deviceId: {type: string}
        username: {type: string}
      required: [accessToken, deviceId]
    DeviceAccount:
      type: object
      properties:
        username: {type: string}
        hasPin: {type: boolean}
        quickView: {type: boolean}
      required: [username, hasPin, quickView]
    DeviceAccounts:
      type: object
      properties:
        accounts:
          type: array
          items: {$ref: '#/components/schemas/DeviceAccount'}
      required: [accounts]
    Preferences:
      type: object
      properties:
        language:
          type: string
          enum: [vi, en]
        size:
          type: string
          enum: [medium, small, mini]
        wallpaper: {type: string}
        codeChannel: {$ref: upstream.yaml#/components/schemas/Channel}
    User:
      type: object
      properties:
        username: {type: string}
        deviceId: {type: string}
        roles:
          type: array
          items: {type: string}
        passwordStatus:
          type: string
          enum: [default, normal, expired_warning, expired]
        passwordExpiresOn: {type: string, format: date}
        trusted:
          type: boolean
          description: This device is remembered.
        hasPin: {type: boolean}
        pinExpiresOn:
          type: string
          format: date
          description: Given only while this device's PIN is about to expire.
        quickView: {type: boolean}
        hasAvatar: {type: boolean}
        preferences: {$ref: '#/components/schemas/Preferences'}
      required: [username, deviceId, roles, passwordStatus, passwordExpiresOn, trusted, hasPin, quickView, hasAvatar,
        preferences]
    CurrentUser:
      allOf:
        - {$ref: '#/components/schemas/User'}
        - type: object
          properties:
            showPopupKyc:
              type: boolean
              description: False too while the CRM is away.
          required: [showPopupKyc]
    ResetPasswordInput:
      type: object
      properties:
        challengeId: {type: string}
        password: {type: string}
      required: [challengeId, password]
    ReminderInput:
      allOf:
        - {$ref: '#/components/schemas/IdentityInput'}
        - type: object
          properties:
            channel: {$ref: upstream.yaml#/components/schemas/Channel}
          required: [channel]
    Reminder:
      type: object
      properties:
        sentTo: {$ref: '#/components/schemas/Destination'}
        sendsLeft: {type: integer}
      required: [sentTo, sendsLeft]
    Freshness:
      type: object
      properties:
        asOf:
          type: string
          format: date-time
          description: When the loan system gave these figures.
        stale:
          type: boolean
          description: They come from the last good copy.
      required: [asOf, stale]
    HomeCustomer:
      type: object
      properties:
        fullName: {type: string}
        kycRequired: {type: boolean}
      required: [fullName, kycRequired]
    Home:
      type: object
      description: A part that could not be had is null.
      properties:
        customer:
          allOf:
            - {$ref: '#/components/schemas/HomeCustomer'}
          nullable: true
          x-go-type-skip-optional-pointer: false
        loans:
          type: array
          items: {$ref: '#/components/schemas/Loan'}
          nullable: true
          x-go-type-skip-optional-pointer: false
        consent:
          allOf:
            - {$ref: '#/components/schemas/Consent'}
          nullable: true
          x-go-type-skip-optional-pointer: false
        unavailable:
          type: array
          items: {type: string}
          description: Those of `loan`, `crm` and `consent` that did not answer.
        asOf:
          type: string
          format: date-time
          nullable: true
          x-go-type-skip-optional-pointer: false
        stale: {type: boolean}
        partial:
          type: boolean
          description: Loans may be missing, as when one of the lender's several loan systems is away.
      required: [customer, loans, consent, unavailable, asOf, stale, partial]
    # What borrowers are shown of an upstream's records. A field that is not listed here stays private.
    Loan:
      x-go-name: ShownLoan
      type: object
      description: Null stands for what a closed loan no longer has, or what the core cannot tell.
      properties:
        contractNumber: {type: string, minLength: 1}
        status:
          type: string
          x-go-type: LoanStatus
          enum: [active, overdue, closed, pending, written_off]
          description: '`pending` is a loan that has not been paid out yet.'
        productName: {type: string}
        currency:
          type: string
          pattern: ^[A-Z]{3}$
          nullable: true
          x-go-type-skip-optional-pointer: false
          description: Null only when every amount is.
        loanAmount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        disbursementDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        termMonths: {type: integer, nullable: true, x-go-type-skip-optional-pointer: false}
        annualInterestRate:
          type: string
          pattern: ^\d+(\.\d+)?$
          nullable: true
          x-go-type-skip-optional-pointer: false
        monthlyPaymentDay: {type: integer, nullable: true, x-go-type-skip-optional-pointer: false}
        maturityDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        amountDue:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
          description: All that is payable today (arrears, late charges and an instalment that falls due today).
            A running loan must have it, unless it is `incomplete`; so too amountPastDue and totalOutstanding.
        amountPastDue:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        nextPaymentAmount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        nextPaymentDate:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        totalOutstanding:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        overdueSince: {type: string, format: date}
        daysPastDue:
          type: integer
          minimum: 0
          description: For how many days the loan has been overdue, on the loan system's business date.
        amountOverpaid:
          type: integer
          format: int64
          minimum: 0
          description: What the borrower paid beyond the whole debt, and the lender now owes them.
        closedByRescheduling:
          type: boolean
          description: The loan is `closed` because its debt was moved to new terms. It was not paid off.
        quoteUntil:
          type: string
          format: date
          description: The last date for which the loan system can price a settlement.
        transferText:
          type: string
          description: What a bank transfer must say to reach this loan. A QR code holds 25 characters at most, without
            accents. Without it, Sovay spells the contract number.
        paidInstalments: {type: integer, x-go-type-skip-optional-pointer: false}
        dueParts:
          allOf:
            - {$ref: '#/components/schemas/DueParts'}
          x-go-type-skip-optional-pointer: false
        collectionAccount:
          allOf:
            - {$ref: '#/components/schemas/CollectionAccount'}
          x-go-type-skip-optional-pointer: false
        incomplete:
          type: boolean
          description: The core did not give this loan's figures this time.
        payable: {$ref: '#/components/schemas/Payable'}
        received:
          allOf:
            - {$ref: '#/components/schemas/ReceivedPayment'}
          x-go-type-skip-optional-pointer: false
      required: [contractNumber, status, currency, loanAmount, disbursementDate, termMonths, annualInterestRate,
        monthlyPaymentDay, maturityDate, amountDue, amountPastDue, nextPaymentAmount, nextPaymentDate, totalOutstanding]
    DueParts:
      x-go-name: ShownDueParts
      type: object
      description: The parts of amountDue, which they must add up to.
      properties:
        principal: {type: integer, format: int64, minimum: 0}
        interest: {type: integer, format: int64, minimum: 0}
        fees: {type: integer, format: int64, minimum: 0}
        lateCharges: {type: integer, format: int64, minimum: 0}
      required: [principal, interest, fees, lateCharges]
    CollectionAccount:
      x-go-name: ShownCollectionAccount
      type: object
      description: The bank account that takes repayments.
      properties:
        bankBin:
          type: string
          minLength: 1
          description: The bank's six-digit NAPAS code.
        bankName: {type: string, minLength: 1}
        accountNumber: {type: string, minLength: 1}
        accountName: {type: string, minLength: 1}
      required: [bankBin, bankName, accountNumber, accountName]
    Instalment:
      x-go-name: ShownInstalment
      type: object
      properties:
        number: {type: integer}
        dueDate: {type: string, format: date}
        principal: {type: integer, format: int64, minimum: 0}
        interest: {type: integer, format: int64, minimum: 0}
        fees: {type: integer, format: int64, minimum: 0}
        total: {type: integer, format: int64, minimum: 0}
        status:
          type: string
          x-go-type: InstalmentStatus
          enum: [paid, overdue, due, upcoming]
          description: '`paid` means that nothing is owed on it. A written-off instalment was never paid, so it has the
            status that its date gives.'
        outcome:
          type: string
          x-go-type: InstalmentOutcome
          enum: [written_off, waived, settled]
          description: How it ended, where the borrower did not simply pay it. `settled` is one that an early
            settlement replaced. Show this in place of the status.
        movedToNewTerms:
          type: boolean
          description: It was unpaid when the loan was closed by rescheduling, and is no longer asked for. Show this in
            place of the status.
        downPayment:
          type: boolean
          description: It is the part of the price that is paid when the loan starts.
        remaining:
          type: integer
          format: int64
          minimum: 0
          x-go-type-skip-optional-pointer: false
          description: What is left to pay of it.
      required: [number, dueDate, principal, interest, fees, total, status]
    Payment:
      x-go-name: ShownPayment
      type: object
      properties:
        id:
          type: string
          description: Names the payment within its loan, for its receipt. A reversal does not change it.
        date: {type: string, format: date}
        amount: {type: integer, format: int64, minimum: 0}
        reversed: {type: boolean}
        reference: {type: string}
        method: {type: string}
        purpose:
          type: string
          x-go-type: PaymentPurpose
          enum: [down_payment, charge, recovery]
          description: What it paid, where that is not an instalment. A recovery is paid after a write-off.
      required: [id, date, amount, reversed]
    Adjustment:
      x-go-name: ShownAdjustment
      type: object
      description: Money that went back to the borrower, or was taken off their debt. Money that went back either
        marks its payment `reversed` or is an adjustment, and never both.
      properties:
        date: {type: string, format: date}
        amount: {type: integer, format: int64, minimum: 0}
        reversed: {type: boolean}
        kind:
          type: string
          x-go-type: AdjustmentKind
          enum: [returned, credit]
        cause:
          type: string
          x-go-type: AdjustmentCause
          enum: [chargeback, refund, overpayment_refund, merchant_refund, goodwill, waiver, correction]
        reference: {type: string}
      required: [date, amount, reversed, kind]
    SettlementQuote:
      x-go-name: ShownSettlementQuote
      type: object
      description: The total is the five charges less the residual money.
      properties:
        contractNumber: {type: string, minLength: 1}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        settlementDate: {type: string, format: date}
        remainingPrincipal: {type: integer, format: int64, minimum: 0}
        prepaymentPenalty: {type: integer, format: int64, minimum: 0}
        interestToDate: {type: integer, format: int64, minimum: 0}
        overdueDebt: {type: integer, format: int64, minimum: 0}
        latePenalty: {type: integer, format: int64, minimum: 0}
        residualMoney:
          type: integer
          format: int64
          minimum: 0
          description: What the borrower has paid ahead.
        total: {type: integer, format: int64, minimum: 0}
      required: [contractNumber, currency, settlementDate, remainingPrincipal, prepaymentPenalty, interestToDate,
        overdueDebt, latePenalty, residualMoney, total]
    Offer:
      x-go-name: ShownOffer
      type: object
      properties:
        type: {$ref: loan.yaml#/components/schemas/OfferType}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        minAmount: {type: integer, format: int64, minimum: 0}
        maxAmount: {type: integer, format: int64, minimum: 0}
        terms:
          type: array
          items: {type: integer}
          description: The terms on offer, in months.
        annualInterestRate: {type: string, pattern: '^\d+(\.\d+)?$'}
        contractNumbers:
          type: array
          items: {type: string}
          description: The contracts that it can be taken on. Empty when it needs none.
        emailOptional:
          type: boolean
          description: A request for it may leave out the e-mail address.
      required: [type, currency, minAmount, maxAmount, terms, annualInterestRate, contractNumbers]
    Notification:
      x-go-name: ShownNotification
      type: object
      properties:
        id: {type: string, minLength: 1}
        title: {$ref: upstream.yaml#/components/schemas/Text}
        body: {$ref: upstream.yaml#/components/schemas/Text}
        createdAt: {type: string, format: date-time}
        read: {type: boolean}
      required: [id, title, body, createdAt, read]
    NotificationChannels:
      x-go-name: ShownNotificationChannels
      type: object
      properties:
        sms: {type: boolean}
        email: {type: boolean}
      required: [sms, email]
    Consent:
      x-go-name: ShownConsent
      type: object
      properties:
        status:
          type: string
          x-go-type: ConsentStatus
          enum: [given, declined, missing, expired]
          description: '`declined` is a current answer that agrees to nothing.'
        noticeVersion: {type: string}
        purposes:
          type: array
          items: {type: string}
          description: The purposes agreed to.
        offersAllowed: {type: boolean}
        decidedAt:
          type: string
          format: date-time
          x-go-type-skip-optional-pointer: false
      required: [status, purposes, offersAllowed]
    ConsentNotice:
      x-go-name: ShownConsentNotice
      type: object
      properties:
        version: {type: string, minLength: 1}
        title: {$ref: upstream.yaml#/components/schemas/Text}
        text: {$ref: upstream.yaml#/components/schemas/Text}
        purposes:
          type: array
          items: {$ref: '#/components/schemas/ConsentPurpose'}
      required: [version, title, text, purposes]
    ConsentPurpose:
      x-go-name: ShownConsentPurpose
      type: object
      properties:
        id: {type: string, minLength: 1}
        title: {$ref: upstream.yaml#/components/schemas/Text}
        description: {$ref: upstream.yaml#/components/schemas/Text}
        offers:
          type: boolean
          description: Offers are shown only to those who agreed to every purpose with this mark.
      required: [id, title, description]
    PreferentialProduct:
      x-go-name: ShownPreferentialProduct
      type: object
      properties:
        name: {$ref: upstream.yaml#/components/schemas/Text}
        annualInterestRate: {type: string, pattern: '^\d+(\.\d+)?$'}
        limit:
          type: integer
          format: int64
          minimum: 0
          description: In đồng.
      required: [name, annualInterestRate, limit]
    OfferPreview:
      x-go-name: ShownOfferPreview
      type: object
      properties:
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        instalment: {type: integer, format: int64, minimum: 0}
        annualInterestRate: {type: string, pattern: '^\d+(\.\d+)?$'}
        totalInterest: {type: integer, format: int64, minimum: 0}
        totalRepayment: {type: integer, format: int64, minimum: 0}
      required: [currency, instalment, annualInterestRate, totalInterest, totalRepayment]
    Ward:
      x-go-name: ShownWard
      type: object
      properties:
        code: {type: string, minLength: 1}
        name: {type: string, minLength: 1}
        nameEn: {type: string}
        provinceCode: {type: string, minLength: 1}
      required: [code, name, provinceCode]
    Payable:
      type: object
      description: What to pay on a loan, and by when. It is the amount due, or the next payment when nothing is due.
        It is absent only from a release 1 gateway, which may still answer during a rollout.
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        date:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
          description: The day that it was or is due on.
        dueNow:
          type: boolean
          description: The amount is the amount due, and not the next payment.
        overdue: {type: boolean}
      required: [amount, date, dueNow, overdue]
    Loans:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            loans:
              type: array
              items: {$ref: '#/components/schemas/Loan'}
            partial:
              type: boolean
              description: Loans may be missing, as when one of the lender's several loan systems is away.
          required: [loans, partial]
    LoanDetail:
      allOf:
        - {$ref: '#/components/schemas/Loan'}
        - type: object
          properties:
            asOf: {type: string, format: date-time}
            stale: {type: boolean}
          required: [asOf, stale]
    Schedule:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            contractNumber: {type: string}
            currency: {type: string, pattern: '^[A-Z]{3}$'}
            instalments:
              type: array
              items: {$ref: '#/components/schemas/Instalment'}
          required: [contractNumber, currency, instalments]
    Payments:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            contractNumber: {type: string}
            currency: {type: string, pattern: '^[A-Z]{3}$'}
            payments:
              type: array
              items: {$ref: '#/components/schemas/Payment'}
            adjustments:
              type: array
              items: {$ref: '#/components/schemas/Adjustment'}
              description: Newest first, as the payments are.
          required: [contractNumber, currency, payments, adjustments]
    PaymentGuide:
      type: object
      properties:
        method: {type: string}
        title: {type: string}
        html:
          type: string
          description: The steps, safe to insert.
      required: [method, title, html]
    ReceivedPayment:
      type: object
      description: Money that a bank says has arrived, and that the loan system does not list yet. It changes no figure.
        Of several such transfers, `amount` is the sum, and the other fields are those of the latest.
      properties:
        amount: {type: integer, format: int64, minimum: 0}
        reference:
          type: string
          description: The bank's reference. It is empty where the bank gave none, and on the quick view.
        at: {type: string, format: date-time}
      required: [amount, reference, at]
    Repayment:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            loan: {$ref: '#/components/schemas/Loan', x-go-name: Loan}
            amount:
              type: integer
              format: int64
              minimum: 0
              nullable: true
              x-go-type-skip-optional-pointer: false
              description: The amount due, or the next payment when nothing is due.
            account: {$ref: '#/components/schemas/CollectionAccount', x-go-name: Account}
            settlement:
              allOf:
                - {$ref: '#/components/schemas/Settlement'}
              x-go-type-skip-optional-pointer: false
            transferText: {type: string}
            received:
              allOf:
                - {$ref: '#/components/schemas/ReceivedPayment'}
              x-go-type-skip-optional-pointer: false
            guides:
              type: array
              items: {$ref: '#/components/schemas/PaymentGuide'}
          required: [loan, amount, account, transferText, guides]
    Settlement:
      type: object
      description: An early settlement that the borrower has asked for, and the lender has not rejected.
      properties:
        requestId: {type: string}
        contractNumber: {type: string}
        date: {type: string, format: date}
        total: {type: integer, format: int64, minimum: 0}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        status:
          type: string
          x-go-type: SubmissionStatus
          enum: [submitted, approved]
        expired:
          type: boolean
          description: Paying the total would no longer close the loan, so a new quote is needed.
        totalChanged:
          type: boolean
          description: It has expired before its date, because the loan system now quotes another total.
        loanClosed:
          type: boolean
          description: Nothing is left to pay. Only `/settlements` lists such a one.
      required: [requestId, contractNumber, date, total, currency, status, expired]
    Document:
      x-go-name: ShownDocument
      type: object
      properties:
        id: {type: string}
        kind:
          type: string
          x-go-type: DocumentKind
          enum: [contract, paid_off_letter, other]
        title: {type: string}
        date: {type: string, format: date}
      required: [id, kind]
    Documents:
      type: object
      properties:
        documents:
          type: array
          items: {$ref: '#/components/schemas/Document'}
      required: [documents]
    Settlements:
      type: object
      properties:
        settlements:
          type: array
          items: {$ref: '#/components/schemas/Settlement'}
      required: [settlements]
    PaymentQr:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            payload: {type: string}
            amount: {type: integer, format: int64, minimum: 0}
            banks:
              type: array
              items: {$ref: '#/components/schemas/PayLink'}
              description: Links that open a bank's app for this transfer. Left out until the lender's content lists banks.
          required: [payload, amount]
    PayLink:
      type: object
      properties:
        name: {type: string}
        url: {type: string}
      required: [name, url]
    PaymentLinks:
      x-go-name: ShownPaymentLinks
      type: object
      properties:
        amount: {type: integer, format: int64, minimum: 0}
        links:
          type: array
          items: {$ref: '#/components/schemas/PayLink'}
          description: Empty too while the loan system cannot give them.
      required: [amount, links]
    PaymentWatch:
      type: object
      properties:
        current:
          type: boolean
          description: The loan system has just listed the payments. Otherwise `payments` is empty, and says nothing.
        payments:
          type: array
          items: {$ref: '#/components/schemas/Payment'}
          description: Newest first.
        received:
          allOf:
            - {$ref: '#/components/schemas/ReceivedPayment'}
          x-go-type-skip-optional-pointer: false
      required: [current, payments]
    QuickDue:
      type: object
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
          nullable: true
          x-go-type-skip-optional-pointer: false
        currency:
          type: string
          pattern: ^[A-Z]{3}$
          nullable: true
          x-go-type-skip-optional-pointer: false
        date:
          type: string
          format: date
          nullable: true
          x-go-type-skip-optional-pointer: false
        overdue: {type: boolean}
        received:
          allOf:
            - {$ref: '#/components/schemas/ReceivedPayment'}
          x-go-type-skip-optional-pointer: false
      required: [amount, currency, date, overdue]
    QuickView:
      allOf:
        - {$ref: '#/components/schemas/Freshness'}
        - type: object
          properties:
            username:
              type: string
              description: Whose amounts these are.
            dues:
              type: array
              items: {$ref: '#/components/schemas/QuickDue'}
            partial:
              type: boolean
              description: Loans may be missing, as when one of the lender's several loan systems is away.
          required: [username, dues, partial]
    Reminders:
      type: object
      properties:
        push:
          type: boolean
          description: This device gets pushes.
        pushKey:
          type: string
          description: The `applicationServerKey` to subscribe with, in base64url. Absent where the lender sends no pushes.
        sms: {type: boolean, x-go-name: SMS}
        smsOffered: {type: boolean, x-go-name: SMSOffered}
        daysBefore:
          type: array
          description: Zero is the due date itself.
          items: {type: integer}
        daysLate:
          type: array
          items: {type: integer}
        fromHour: {type: integer}
        untilHour: {type: integer}
      required: [push, sms, smsOffered, daysBefore, daysLate, fromHour, untilHour]
    PushSubscription:
      type: object
      description: What the browser's `PushSubscription.toJSON()` gives, with its keys beside the endpoint.
      properties:
        endpoint: {type: string, maxLength: 2048}
        p256dh: {type: string}
        auth: {type: string}
      required: [endpoint, p256dh, auth]
    Switch:
      type: object
      properties:
        enabled: {type: boolean, x-go-type: '*bool'}
      required: [enabled]
    Offers:
      type: object
      properties:
        offers:
          type: array
          items: {$ref: '#/components/schemas/Offer'}
        hidden:
          type: boolean
          description: The borrower has not agreed to see offers.
        late:
          type: boolean
          description: Offers are withheld because one of the borrower's loans is overdue.
      required: [offers, hidden]
    LoanRequestInput:
      type: object
      properties:
        contractNumber: {type: string}
        amount: {$ref: '#/components/schemas/TypedNumber'}
        termMonths: {$ref: '#/components/schemas/TypedNumber'}
        monthlyIncome: {$ref: '#/components/schemas/TypedNumber'}
        phone: {type: string}
        email:
          type: string
          description: Required, unless the offer has `emailOptional`.
      required: [amount, termMonths, monthlyIncome, phone]
    LoanTermsInput:
      type: object
      properties:
        contractNumber: {type: string}
        amount: {$ref: '#/components/schemas/TypedNumber'}
        termMonths: {$ref: '#/components/schemas/TypedNumber'}
      required: [amount, termMonths]
    LoanEstimate:
      allOf:
        - {$ref: '#/components/schemas/OfferPreview'}
        - type: object
          properties:
            amount: {type: integer, format: int64, minimum: 0}
            termMonths: {type: integer}
          required: [amount, termMonths]
    LoanPreview:
      allOf:
        - {$ref: '#/components/schemas/OfferPreview'}
        - type: object
          properties:
            contractNumber: {type: string}
            amount: {type: integer, format: int64, minimum: 0}
            termMonths: {type: integer}
            monthlyIncome: {type: integer, format: int64, minimum: 0}
            phone: {type: string}
            email: {type: string}
          required: [amount, termMonths, monthlyIncome, phone, email]
    SettlementInput:
      type: object
      properties:
        contractNumber: {type: string}
        settlementDate: {type: string}
        total: {$ref: '#/components/schemas/TypedNumber'}
      required: [contractNumber, settlementDate, total]
    AddressInput:
      type: object
      properties:
        street: {type: string}
        wardCode: {type: string}
      required: [street, wardCode]
    IdentityCardForm:
      type: object
      description: JPEG, PNG or WebP pictures; five at most, of 1 MB each.
      properties:
        nationalId: {type: string}
        issueDate: {type: string}
        password: {type: string}
        pin: {type: string}
        passkey: {type: string, description: The answer to /passkeys/proof-options.}
        front: {type: string, format: binary}
        back: {type: string, format: binary}
        other:
          type: array
          items: {type: string, format: binary}
      required: [nationalId, front, back]
    Submission:
      type: object
      properties:
        id: {type: string}
        type: {$ref: upstream.yaml#/components/schemas/RequestType}
        serviceType: {$ref: upstream.yaml#/components/schemas/ServiceRequestType}
        status:
          type: string
          enum: [submitted, unknown, failed, approved, rejected]
        reference: {type: string}
        reason: {type: string}
        contractNumber: {type: string}
        amount: {type: integer, format: int64, minimum: 0}
        currency: {type: string, pattern: '^[A-Z]{3}$'}
        termMonths: {type: integer}
        settlementDate: {type: string, format: date}
        asked:
          type: string
          description: For a change of the profile, the new address, or the new phone, e-mail or identity number in part.
            For a service request, the borrower's note. For a message, its title.
        paymentDate:
          type: string
          format: date
          description: The day that a payment promise or a payment query names.
        nextStep:
          allOf:
            - {$ref: upstream.yaml#/components/schemas/NextStep}
          x-go-type-skip-optional-pointer: false
        cancellable: {type: boolean}
        cancelled:
          type: boolean
          description: The borrower cancelled it. Show this in place of its status, which is `rejected`.
        createdAt: {type: string, format: date-time}
        receivedAt:
          type: string
          format: date-time
          x-go-type-skip-optional-pointer: false
        decidedAt:
          type: string
          format: date-time
          x-go-type-skip-optional-pointer: false
      required: [id, type, status, createdAt]
    ServiceRequestForm:
      type: object
      description: A promise and a query need a date, and hardship a note. Only a query takes a photo (JPEG, PNG or WebP, 1 MB).
      properties:
        type:
          type: string
          description: '`payment_promise`, `hardship` or `payment_query`.'
        contractNumber: {type: string}
        date: {type: string}
        amount: {type: string}
        note: {type: string}
        photo: {type: string, format: binary}
      required: [type, contractNumber]
    OwnMessageInput:
      type: object
      properties:
        fullName: {type: string}
        email: {type: string}
        contractNumber: {type: string}
        category: {type: string}
        title: {type: string}
        content: {type: string}
      required: [fullName, email, title, content]
    LatePayment:
      type: object
      description: Each text is HTML, and is absent where the lender has written none.
      properties:
        charges: {type: string}
        consequences: {type: string}
    PendingRequest:
      type: object
      properties:
        pending:
          type: boolean
          description: A new request of this type would be refused with REQUEST_PENDING.
        asked:
          type: string
          description: For a change of the profile, what the pending request asked for.
      required: [pending]
    Submissions:
      type: object
      properties:
        requests:
          type: array
          items: {$ref: '#/components/schemas/Submission'}
        unavailable:
          type: array
          items: {type: string}
          description: Those of `loan` and `crm` that did not answer, whose requests may be missing.
      required: [requests, unavailable]
    Profile:
      type: object
      properties:
        username: {type: string}
        fullName: {type: string}
        nationalId: {type: string}
        dateOfBirth: {type: string, format: date}
        phone: {type: string}
        email: {type: string}
        gender: {type: string}
        address: {type: string}
        kycRequired: {type: boolean}
      required: [username, fullName, nationalId, dateOfBirth, phone, email, kycRequired]
    ContactChangeInput:
      type: object
      description: One of phone and email, and one of password, pin and passkey.
      properties:
        phone: {type: string}
        email: {type: string}
        password: {type: string}
        pin: {type: string}
        passkey: {type: string, description: The answer to /passkeys/proof-options.}
    Avatar:
      type: object
      properties:
        dataUrl: {type: string}
      required: [dataUrl]
    AvatarForm:
      type: object
      properties:
        photo: {type: string, format: binary}
      required: [photo]
    ConfirmationInput:
      type: object
      description: The challenge, and one proof.
      properties:
        challengeId: {type: string}
        password: {type: string}
        pin: {type: string}
        passkey: {type: string, description: The answer to /passkeys/proof-options.}
      required: [challengeId]
    Activity:
      type: object
      properties:
        events:
          type: array
          items: {$ref: '#/components/schemas/ActivityEvent'}
      required: [events]
    ActivityEvent:
      type: object
      properties:
        kind:
          type: string
          description: The audit event's name, such as `logged_in`. Later releases add to them.
        title:
          type: string
          description: What happened, in the caller's language.
        at: {type: string, format: date-time}
        device:
          type: string
          description: The name of the device that did it. Absent for what the lender did.
        current:
          type: boolean
          description: It was done on the caller's device.
        refused:
          type: boolean
          description: It was a wrong try.
        requestId: {type: string}
      required: [kind, title, at, current, refused]
    DeviceInfo:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        lastLoginAt: {type: string, format: date-time}
        current: {type: boolean}
        hasPin: {type: boolean}
      required: [id, name, lastLoginAt, current, hasPin]
    Devices:
      type: object
      properties:
        devices:
          type: array
          items: {$ref: '#/components/schemas/DeviceInfo'}
      required: [devices]
    Notifications:
      type: object
      properties:
        notifications:
          type: array
          items: {$ref: '#/components/schemas/Notification'}
        page: {type: integer}
        pages: {type: integer}
        unread: {type: integer}
      required: [notifications, page, pages, unread]
    ChannelsInput:
      type: object
      properties:
        sms: {type: boolean, x-go-type: '*bool'}
        email: {type: boolean, x-go-type: '*bool'}
      required: [sms, email]
    Place:
      type: object
      properties:
        code: {type: string}
        name: {type: string}
      required: [code, name]
    Places:
      type: object
      properties:
        places:
          type: array
          items: {$ref: '#/components/schemas/Place'}
      required: [places]
    WardMatch:
      allOf:
        - {$ref: '#/components/schemas/Ward'}
        - type: object
          properties:
            provinceName: {type: string}
          required: [provinceName]
    Wards:
      type: object
      properties:
        wards:
          type: array
          items: {$ref: '#/components/schemas/WardMatch'}
      required: [wards]
    ConsentPage:
      type: object
      properties:
        notice: {$ref: '#/components/schemas/ConsentNotice', x-go-name: Notice}
        maskedPhone: {type: string}
        challengeId: {type: string}
      required: [notice, maskedPhone, challengeId]
    ConsentInput:
      type: object
      properties:
        noticeVersion: {type: string}
        choices:
          type: object
          additionalProperties: {type: boolean}
          description: A purpose that is left out is declined.
      required: [noticeVersion, choices]
    ConsentLinkInput:
      allOf:
        - {$ref: '#/components/schemas/ConsentInput'}
        - type: object
          properties:
            challengeId: {type: string}
          required: [challengeId]
    InterestInput:
      type: object
      properties:
        answer: {$ref: '#/components/schemas/ConsentLinkInput'}
        product:
          type: string
          description: The product's Vietnamese name.
      required: [answer, product]
    InterestReceipt:
      type: object
      properties:
        reference:
          type: string
          description: Absent while the CRM is away. The gateway then delivers it later.
    ConsentOutcome:
      type: object
      properties:
        name: {type: string}
        phone: {type: string}
        gender: {type: string}
        offersAllowed: {type: boolean}
        products:
          type: array
          items: {$ref: '#/components/schemas/PreferentialProduct'}
      required: [name, phone, gender, offersAllowed, products]
    OwnConsent:
      type: object
      properties:
        notice: {$ref: '#/components/schemas/ConsentNotice', x-go-name: Notice}
        consent: {$ref: '#/components/schemas/Consent', x-go-name: Consent}
      required: [notice, consent]
    Question:
      type: object
      properties:
        id: {type: string}
        topicId: {type: string}
        question: {type: string}
        answerHtml: {type: string}
      required: [id, topicId, question, answerHtml]
    Topic:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        questions:
          type: array
          items: {$ref: '#/components/schemas/Question'}
      required: [id, title, questions]
    Faq:
      type: object
      properties:
        topics:
          type: array
          items: {$ref: '#/components/schemas/Topic'}
        keywordCommons:
          type: array
          items: {type: string}
      required: [topics, keywordCommons]
    Questions:
      type: object
      properties:
        questions:
          type: array
          items: {$ref: '#/components/schemas/Question'}
      required: [questions]
    Office:
      type: object
      properties:
        name: {type: string}
        kind: {type: string}
        region:
          type: string
          enum: [north, central, south]
        province: {type: string}
        address: {type: string}
        phone: {type: string}
        latitude: {type: number, format: double}
        longitude: {type: number, format: double}
        workingDays:
          type: array
          items: {type: integer}
          description: 1 is Monday and 7 is Sunday.
        hours: {type: string}
        distanceKm: {type: number, format: double}
      required: [name, kind, region, province, address, latitude, longitude, workingDays, distanceKm]
    Offices:
      type: object
      properties:
        offices:
          type: array
          items: {$ref: '#/components/schemas/Office'}
        provinces:
          type: array
          items: {type: string}
        kinds:
          type: array
          items: {$ref: '#/components/schemas/Labelled'}
      required: [offices, provinces, kinds]
    Labelled:
      type: object
      properties:
        id: {type: string}
        label: {type: string}
      required: [id, label]
    ContactInfo:
      type: object
      properties:
        legalName: {type: string}
        address: {type: string}
        hotline: {type: string}
        email: {type: string}
        hours: {type: string}
        categories:
          type: array
          items: {$ref: '#/components/schemas/Labelled'}
      required: [legalName, address, hotline, email, hours, categories]
    ContactInput:
      type: object
      properties:
        fullName: {type: string}
        email: {type: string}
        category: {type: string}
        title: {type: string}
        content: {type: string}
        captcha: {type: string}
      required: [fullName, email, title, content, captcha]
    LenderPage:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        html:
          type: string
          description: What follows the title. Its headings start at h3.
        language:
          type: string
          description: The language of the text, which is `vi` where the page has no English version.
      required: [id, title, html, language]
    LenderPageLink:
      type: object
      properties:
        id: {type: string}
        title: {$ref: 'upstream.yaml#/components/schemas/Text'}
      required: [id, title]
    TutorialStep:
      type: object
      properties:
        title: {type: string}
        html: {type: string}
        picture: {type: string}
      required: [title, html, picture]
    Tutorial:
      type: object
      properties:
        id: {type: string}
        audience:
          type: string
          enum: [visitor, borrower]
        title: {type: string}
        steps:
          type: array
          items: {$ref: '#/components/schemas/TutorialStep'}
      required: [id, audience, title, steps]
    Tutorials:
      type: object
      properties:
        tutorials:
          type: array
          items: {$ref: '#/components/schemas/Tutorial'}
      required: [tutorials]
    Wallpaper:
      type: object
      properties:
        id: {type: string}
        name: {$ref: upstream.yaml#/components/schemas/Text}
        url: {type: string}
      required: [id, name, url]
    MapTiles:
      type: object
      properties:
        url: {type: string}
        attribution: {type: string}
      required: [url, attribution]
    Site:
      type: object
      description: What the web app reads from /site.json before its first call.
      properties:
        name: {type: string}
        legalName: {type: string}
        hotline: {type: string}
        email: {type: string}
        logoUrl: {type: string}
        clientToken: {type: string}
        idleSeconds: {type: integer}
        newContactWaitHours:
          type: integer
          description: For how long a phone or e-mail that was changed here cannot recover the account.
        maintenance: {type: boolean}
        build:
          type: string
          description: Changes with each deployment of the web app.
        backgrounds:
          type: array
          items: {type: string}
        wallpapers:
          type: array
          items: {$ref: '#/components/schemas/Wallpaper'}
        pages:
          type: array
          description: The lender's own pages, in the order of their links.
          items: {$ref: '#/components/schemas/LenderPageLink'}
        map:
          allOf:
            - {$ref: '#/components/schemas/MapTiles'}
          x-go-type-skip-optional-pointer: false
        passkeyOrigins:
          type: array
          description: The addresses on which passkeys work. Absent where they are off.
          items: {type: string}
        demoCodesUrl:
          type: string
          description: The mocks' page of codes, in demo mode.
        unsupported:
          type: array
          items: {type: string}
          description: The upstream operations that this lender lacks.
        channels:
          type: array
          items: {$ref: upstream.yaml#/components/schemas/Channel}
          description: The channels on which this lender sends codes and notices.
      required: [name, legalName, hotline, email, logoUrl, clientToken, idleSeconds, maintenance, build, backgrounds,
        wallpapers, unsupported, channels]
    Done:
      oneOf:
        - {$ref: '#/components/schemas/Success'}
        - {$ref: '#/components/schemas/Failure'}
    Success:
      type: object
      required: [result_code, result_description, data]
      properties:
        result_code:
          type: integer
          enum: [0]
        result_description: {type: string, minLength: 1}
        data: {type: object}
    Failure:
      type: object
      required: [result_code, result_description, data, status, message]
      properties:
        result_code:
          type: integer
          enum: [-1, -2, -99, 706]
          x-go-type: int
          description: -99 is a business rejection, -2 a system that is away, 706 an expired consent link, -1 anything
            else.
        result_description: {type: string, minLength: 1}
        data:
          allOf:
            - {$ref: '#/components/schemas/FailureDetails'}
          nullable: true
          x-go-type-skip-optional-pointer: false
        status:
          type: integer
          description: The HTTP status, or 10403 for an expired password.
        message: {type: string, pattern: '^[A-Z_]+$'}
    TypedNumber:
      description: A whole number, or text such as "20.000.000" or "20 triệu".
      oneOf:
        - {type: integer}
        - {type: string}
      x-go-type: Typed

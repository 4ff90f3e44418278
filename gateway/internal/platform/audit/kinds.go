package audit

// Events of logging in, and of the secrets and devices that it takes.
const (
	AccountProvisioned    Kind = "account_provisioned"
	ActivityDisowned      Kind = "activity_disowned" // "This was not me"
	BirthDateWrong        Kind = "birth_date_wrong"
	CodeFailed            Kind = "code_failed"
	CodeSent              Kind = "code_sent"
	CodeWrong             Kind = "code_wrong"
	DefaultPasswordIssued Kind = "default_password_issued"
	DeviceRemoved         Kind = "device_removed"
	DevicesRevoked        Kind = "devices_revoked"
	LockedByStaff         Kind = "locked_by_staff"
	LoggedIn              Kind = "logged_in"
	LoggedOut             Kind = "logged_out"
	LoginRefused          Kind = "login_refused"
	PasswordChanged       Kind = "password_changed"
	PasswordRecovered     Kind = "password_recovered"
	PasswordWrong         Kind = "password_wrong"
	PINRefused            Kind = "pin_refused"
	PINRemoved            Kind = "pin_removed"
	PINSet                Kind = "pin_set"
	Registered            Kind = "registered"
	UnlockedByStaff       Kind = "unlocked_by_staff"
	UsernameReminded      Kind = "username_reminded"
)

// Events of passkeys. A login by one is LoggedIn or LoginRefused, like any other.
const (
	PasskeyAdded   Kind = "passkey_added"
	PasskeyRefused Kind = "passkey_refused"
	PasskeyRemoved Kind = "passkey_removed"
)

// Events of what a borrower asks of the lender.
const (
	ConsentChanged   Kind = "consent_changed"
	RemindersChanged Kind = "reminders_changed"
	RequestCancelled Kind = "request_cancelled"
	RequestResolved  Kind = "request_resolved" // by staff
	RequestSent      Kind = "request_sent"
	RequestSettled   Kind = "request_settled" // its outcome was learnt later
)

// Events of a person's rights over their data.
const (
	DataErased   Kind = "data_erased"
	DataExported Kind = "data_exported"
)

// Looks are what staff saw of a person. They are kept apart from the history, so that looking pushes nothing out of it.
const (
	AccountFound   Kind = "account_found"
	AccountViewed  Kind = "account_viewed"
	TimelineViewed Kind = "timeline_viewed"
)

// Events of staff's work that belong to no account, and so reach only the log.
const (
	MaintenanceSwitched   Kind = "maintenance_switched"
	NobodyFound           Kind = "nobody_found"
	StaffRefused          Kind = "staff_refused"
	UnknownRequestsViewed Kind = "unknown_requests_viewed"
)

// NoAccount is the tag of an event that belongs to no account.
const NoAccount = ""

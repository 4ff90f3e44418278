package redis

import (
	"strconv"
	"strings"
)

// Every key is "sv1:{group}:name". The 1 is the version of the format. Keys of one group share a
// Cluster slot, so one script can change them together. A borrower's group is their tag.
const prefix = "sv1:"

const (
	maintenanceKey = prefix + "{site}:maintenance"
	unsettledKey   = prefix + "{site}:unsettled"
	parcelsKey     = prefix + "{site}:parcels"
	rosterKey      = prefix + "{site}:reminders"
	accountPattern = prefix + "{*}:account"
)

func key(group, name string) string { return prefix + "{" + group + "}:" + name }

// Kept for good.
func accountKey(tag string) string    { return key(tag, "account") }
func avatarKey(tag string) string     { return key(tag, "avatar") }
func claimKey(username string) string { return key("u:"+username, "claim") }

// Kept for a time.
func sessionKey(tag string) string             { return key(tag, "session") }
func activeKey(tag string) string              { return key(tag, "active") }
func challengesKey(tag string) string          { return key(tag, "challenges") }
func journalKey(tag string) string             { return key(tag, "journal") }
func historyKey(tag string) string             { return key(tag, "history") }
func looksKey(tag string) string               { return key(tag, "looks") }
func remindedKey(tag string) string            { return key(tag, "reminded") }
func paymentBookKey(tag string) string         { return key(tag, "payments") }
func clueKey(clue string) string               { return key("m:"+clue, "holders") }
func parcelKey(tag, id string) string          { return key(tag, "parcel:"+id) }
func copyKey(tag, name string) string          { return key(tag, "copy:"+name) }
func sessionRateKey(tag, device string) string { return key(tag, "rate:"+device) }
func visitorRateKey(device string) string      { return key("r:"+device, "rate") }
func deviceAccountsKey(device string) string   { return key("d:"+device, "accounts") }
func decoyKey(name string) string              { return key("x:"+name, "decoy") }
func counterKey(name string) string            { return key("c:"+name, "uses") }
func tokenKey(name string) string              { return key("k:"+name, "token") }
func tokenLeaseKey(name string) string         { return key("k:"+name, "lease") }

// probeKey holds nothing. Health checks name it to reach the primary of its group.
func probeKey(group int) string { return key("p:"+strconv.Itoa(group), "probe") }

// trialKey lives for a moment, during `sovay check`.
func trialKey(run, name string) string { return key("t:"+run, name) }

// commitKey marks a commit as done, in the group of the key that it changed.
func commitKey(group, id string) string { return key(group, "commit:"+id) }

func groupOf(key string) string {
	group, _, _ := strings.Cut(strings.TrimPrefix(key, prefix+"{"), "}")
	return group
}

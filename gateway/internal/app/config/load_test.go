package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"sovay/gateway/internal/platform/setting"
)

const demo = "../../../../deploy/demo/sovay.yaml"

func TestTheEnvironmentOverridesTheFileAndSecretsComeFromElsewhere(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(secret, []byte("\ufefffrom a file\r\n"), 0o600))
	c, err := Load(demo, []string{
		"SOVAY_LISTEN=127.0.0.1:1", "SOVAY_CLIENT_TOKENS=a, b", "SOVAY_AUTH_SESSION_IDLE=90s",
		"SOVAY_REDIS_PASSWORD=file:" + secret, "SOVAY_REDIS_URL=env:ELSEWHERE", "ELSEWHERE=redis://127.0.0.1:2",
	})
	require.NoError(t, err)
	require.Equal(t,
		[]any{"127.0.0.1:1", []string{"a", "b"}, 90 * time.Second, setting.Secret("from a file"), setting.Secret("redis://127.0.0.1:2")},
		[]any{c.Listen, c.ClientTokens, c.Auth.Session.Idle, c.Redis.Password, c.Redis.URL})
}

func TestAFileSavedOnWindowsReadsTheSame(t *testing.T) {
	wanted, err := Load(demo, nil)
	require.NoError(t, err)
	data, err := os.ReadFile(demo)
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "sovay.yaml")
	require.NoError(t, os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(string(data), "\n", "\r\n")), 0o600))
	got, err := Load(file, nil)
	require.NoError(t, err)
	require.Equal(t, wanted, got)
}

func TestASecretFileSavedByPowerShellReadsTheSame(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(secret, []byte("\xff\xfes\x003\x00c\x00\r\x00\n\x00"), 0o600))
	c, err := Load(demo, []string{"SOVAY_REDIS_PASSWORD=file:" + secret})
	require.NoError(t, err)
	require.Equal(t, setting.Secret("s3c"), c.Redis.Password)
}

func TestAnEmptySecretFileLoadsWithAWarningThatNamesItsSetting(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret")
	require.NoError(t, os.WriteFile(secret, []byte("\r\n"), 0o600))
	for _, name := range []string{"hooks.payments.secret", "redis.password", "upstreams.loan.secrets.api_key"} {
		c, err := Load(demo, []string{setting.Variable(name) + "=file:" + secret})
		require.NoError(t, err)
		require.Equal(t, []string{name + ": the file " + secret + " is empty, so the gateway runs without this secret"}, c.Warnings())
	}

	require.NoError(t, os.WriteFile(secret, []byte("s3cret\n"), 0o600))
	c, err := Load(demo, []string{"SOVAY_REDIS_PASSWORD=file:" + secret})
	require.NoError(t, err)
	require.Empty(t, c.Warnings())
}

func TestAWholeNumberIsNeverCutShort(t *testing.T) {
	data, err := os.ReadFile(demo)
	require.NoError(t, err)
	loadWith := func(line string) (Config, error) {
		file := filepath.Join(t.TempDir(), "sovay.yaml")
		text := strings.Replace(string(data), "reminders:\n  sms: true\n", "", 1)
		require.NoError(t, os.WriteFile(file, []byte(line+"\n"+text), 0o600))
		return Load(file, nil)
	}
	for line, wanted := range map[string]string{
		"limits: {requests_per_minute: 1.200}": "limits.requests_per_minute (SOVAY_LIMITS_REQUESTS_PER_MINUTE): 1.200 on line 1",
		"captcha: {max_number: 60.000}":        "60.000 on line 1 should be a whole number",
		"reminders: {days_late: [1, 2.5]}":     "2.5 on line 1 should be a whole number",
	} {
		_, err := loadWith(line)
		assert.ErrorContains(t, err, wanted)
	}
	c, err := loadWith("limits: {requests_per_minute: 1200.0}")
	require.NoError(t, err)
	require.Equal(t, 1200, c.Limits.RequestsPerMinute)
}

func TestABadSettingIsNamed(t *testing.T) {
	for variable, wanted := range map[string]string{
		"SOVAY_DEMO_ENABLED=false":                "the demo's secret is public",
		"SOVAY_KEYS=a:short":                      "keys (SOVAY_KEYS)",
		"SOVAY_AUTH_SESSION_IDLE=10":              "should be a time such as",
		"SOVAY_LIMITS_REQUESTS_PER_MINUTE=0":      "should be above zero",
		"SOVAY_UPSTREAMS_CRM_URL=crm.example":     "upstreams.crm.url",
		"SOVAY_UPSTREAMS_CRM_AUTH_TYPE=basic":     "upstreams.crm.auth.secret",
		"SOVAY_UPSTREAMS_LOAN_WRITE_DEADLINE=60s": "requests.lease",
		"SOVAY_REDIS_PASSWORD=env:UNSET":          "the variable UNSET is not set",
		"SOVAY_TRUSTED_PROXIES=everybody":         "trusted_proxies",
	} {
		_, err := Load(demo, []string{variable})
		assert.ErrorContains(t, err, wanted, variable)
	}
}

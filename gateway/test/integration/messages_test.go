package integration

import (
	"net"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"sovay/gateway/test/rig"
)

func TestEmailGoesThroughARealMailServer(t *testing.T) {
	for security, flag := range map[string]string{"starttls": "--smtp-require-starttls", "tls": "--smtp-require-tls"} {
		t.Run(security, func(t *testing.T) {
			certificate, smtp, inbox := rig.NewCertificate(t), rig.Address(), rig.Address()
			host, port, _ := net.SplitHostPort(smtp)
			const setting = "SOVAY_MESSAGES_SMTP_"
			w := rig.New(t, setting+"HOST="+host, setting+"PORT="+port, setting+"SECURITY="+security, setting+"FROM=Sen Vàng <hotro@senvang.example>",
				setting+"USERNAME=portal", setting+"PASSWORD=s3cret", setting+"TLS_CA_FILE="+certificate.File)
			(&rig.Process{Address: inbox, Args: []string{
				rig.Root(".tools/mailpit"), "--listen", inbox, "--smtp", smtp, "--disable-version-check", "--smtp-disable-rdns", flag,
				"--database", rig.Write(t, "mail.db", ""), "--smtp-tls-cert", certificate.File, "--smtp-tls-key", certificate.KeyFile,
				"--smtp-auth-file", rig.Write(t, "users", "portal:s3cret"),
			}}).Start(t)

			b := w.Visitor()
			challenge := b.Post("/registration/check", b.Who.Identity()).Text("challengeId")
			b.Post("/otp/send", J{"challengeId": challenge, "channel": "email"}).OK()
			_, body, _ := rig.Fetch(t, "http://"+inbox+"/api/v1/message/latest")
			require.Equal(t, b.Who.Email, gjson.Get(body, "To.0.Address").Str)
			require.Contains(t, gjson.Get(body, "Subject").Str, "đăng ký")
			b.Verify(challenge, regexp.MustCompile(`\d{6}`).FindString(gjson.Get(body, "Text").Str)).OK()
			require.Empty(t, w.Mocks.Messages(b.Who.Email))
		})
	}
}

func TestPlainSMSHasNoAccentsNamesItsPurposeAndHoldsNoLink(t *testing.T) {
	w := rig.New(t, "SOVAY_MESSAGES_PLAIN_SMS=true")
	text := w.Mocks.Messages(w.Visitor().Register().Who.Phone)[0].Get("text").Str
	require.Regexp(t, `^[ -~]*dang ky[ -~]*$`, text)
	require.NotRegexp(t, `http|www\.`, text)
}

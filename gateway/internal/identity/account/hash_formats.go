package account

import (
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
	"math"
	"strconv"
	"strings"
)

var errUnknownHash = errors.New("the hash is neither bcrypt, a whole PHC string (argon2id or argon2i of version 19, " +
	"scrypt, PBKDF2), nor one of Django, Spring Security or ASP.NET Identity")

var digests = map[string]func() hash.Hash{"sha1": sha1.New, "sha256": sha256.New, "sha512": sha512.New}

// parseHash reads a hash as Sovay or a former portal stores it. Its errors never quote the text, which may be a password.
func parseHash(text string) (storedHash, error) {
	switch {
	case strings.HasPrefix(text, "$2"):
		return bcryptHash(text), nil
	case strings.HasPrefix(text, "$"):
		return parsePHC(text)
	case strings.HasPrefix(text, "{"):
		return parseSpring(text)
	case strings.Contains(text, "$"):
		return parseDjango(text)
	}
	return parseASPNET(text)
}

// parsePHC reads $ID[$v=VERSION]$NAME=VALUE,…$SALT$KEY.
func parsePHC(text string) (storedHash, error) {
	parts := strings.Split(text, "$")[1:]
	if len(parts) < 4 || len(parts) > 5 {
		return nil, errUnknownHash
	}
	last := len(parts) - 1
	values, valuesErr := parseParameters(strings.Join(parts[1:last-1], ","))
	salt, saltErr := decodeBase64(parts[last-1])
	key, keyErr := decodeBase64(parts[last])
	if errors.Join(valuesErr, saltErr, keyErr) != nil || len(key) < minKeyLength {
		return nil, errUnknownHash
	}

	id := parts[0]
	digest := digests[strings.TrimPrefix(id, "pbkdf2-")]
	isArgon := id == "argon2id" || id == "argon2i"
	switch {
	case isArgon && values.areJust("v", "m", "t", "p") && values["v"] == 19 && values["p"] <= math.MaxUint8:
		return argonHash{
			variant:   id,
			memoryKiB: uint32(values["m"]),
			passes:    uint32(values["t"]),
			lanes:     uint8(values["p"]),
			salt:      salt,
			key:       key,
		}, nil
	case id == "scrypt" && values.areJust("ln", "r", "p"):
		return scryptHash{logCost: values["ln"], blockSize: values["r"], lanes: values["p"], salt: salt, key: key}, nil
	case strings.HasPrefix(id, "pbkdf2-") && digest != nil && (values.areJust("i") || values.areJust("i", "l")):
		return pbkdf2Hash{digest: digest, iterations: values["i"], salt: salt, key: key}, nil
	}
	return nil, errUnknownHash
}

// parameters are those of a PHC string. Each is above zero.
type parameters map[string]int

func parseParameters(text string) (parameters, error) {
	values := parameters{}
	for pair := range strings.SplitSeq(text, ",") {
		name, digits, _ := strings.Cut(pair, "=")
		value, err := strconv.ParseInt(digits, 10, 32)
		if err != nil || value < 1 || values[name] != 0 {
			return nil, errUnknownHash
		}
		values[name] = int(value)
	}
	return values, nil
}

// areJust allows no other parameter, such as a key's id, since we could not honour it.
func (p parameters) areJust(names ...string) bool {
	for _, name := range names {
		if p[name] == 0 {
			return false
		}
	}
	return len(p) == len(names)
}

// parseDjango reads ALGORITHM$…, which for PBKDF2 goes on with ITERATIONS$SALT$KEY.
func parseDjango(text string) (storedHash, error) {
	algorithm, rest, _ := strings.Cut(text, "$")
	switch algorithm {
	case "argon2":
		return parsePHC("$" + rest)
	case "bcrypt":
		return bcryptHash(rest), nil
	case "pbkdf2_sha256", "pbkdf2_sha1":
		parts := strings.Split(rest, "$")
		if len(parts) != 3 {
			return nil, errUnknownHash
		}
		digest := digests[strings.TrimPrefix(algorithm, "pbkdf2_")]
		iterations, iterationsErr := strconv.Atoi(parts[0])
		key, keyErr := decodeBase64(parts[2])
		if errors.Join(iterationsErr, keyErr) != nil || len(key) != digest().Size() {
			return nil, errUnknownHash
		}
		return pbkdf2Hash{digest: digest, iterations: iterations, salt: []byte(parts[1]), key: key}, nil
	}
	return nil, errUnknownHash
}

// parseSpring reads {ID}HASH. Its PBKDF2 is a salt and a key in hex, whose parameters follow from the id.
func parseSpring(text string) (storedHash, error) {
	const keyLength = 32
	id, rest, _ := strings.Cut(text[1:], "}")
	var parsed pbkdf2Hash
	var saltLength int
	switch id {
	case "bcrypt":
		return bcryptHash(rest), nil
	case "argon2", "argon2@SpringSecurity_v5_8":
		return parsePHC(rest)
	case "pbkdf2":
		parsed = pbkdf2Hash{digest: sha1.New, iterations: 185_000}
		saltLength = 8
	case "pbkdf2@SpringSecurity_v5_8":
		parsed = pbkdf2Hash{digest: sha256.New, iterations: 310_000}
		saltLength = 16
	default:
		return nil, errUnknownHash
	}
	data, err := hex.DecodeString(rest)
	if err != nil || len(data) != saltLength+keyLength {
		return nil, errUnknownHash
	}
	parsed.salt = data[:saltLength]
	parsed.key = data[saltLength:]
	return parsed, nil
}

// parseASPNET reads the base64 of ASP.NET Identity. Version 2 is a 0, a salt and a key. Version 3 is a 1,
// three big-endian numbers (the digest, the iterations and the salt's length), the salt and the key.
func parseASPNET(text string) (storedHash, error) {
	const saltLength, keyLength, headerLength = 16, 32, 13
	data, err := decodeBase64(text)
	if err == nil && len(data) == 1+saltLength+keyLength && data[0] == 0 {
		return pbkdf2Hash{digest: sha1.New, iterations: 1000, salt: data[1 : 1+saltLength], key: data[1+saltLength:]}, nil
	}
	if err != nil || len(data) < headerLength || data[0] != 1 {
		return nil, errUnknownHash
	}
	number := func(index int) int { return int(binary.BigEndian.Uint32(data[1+4*index:])) }
	digest := map[int]func() hash.Hash{0: sha1.New, 1: sha256.New, 2: sha512.New}[number(0)]
	body := data[headerLength:]
	keyStart := number(2)
	if digest == nil || keyStart > len(body) {
		return nil, errUnknownHash
	}
	return pbkdf2Hash{digest: digest, iterations: number(1), salt: body[:keyStart], key: body[keyStart:]}, nil
}

func decodeBase64(text string) ([]byte, error) {
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
}

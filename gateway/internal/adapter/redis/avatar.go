package redis

import "context"

// Avatar gives an account's picture, or nothing.
func (s *Store) Avatar(ctx context.Context, tag string) ([]byte, error) {
	jpeg, err := s.get(ctx, avatarKey(tag))
	return []byte(jpeg), err
}

// SetAvatar stores an account's picture. An empty one removes it.
func (s *Store) SetAvatar(ctx context.Context, tag string, jpeg []byte) error {
	return s.set(ctx, avatarKey(tag), string(jpeg), 0)
}

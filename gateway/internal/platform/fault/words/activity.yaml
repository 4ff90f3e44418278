# What a borrower reads under Recent activity.
event_registered:
  vi: Tạo tài khoản
  en: Account created
event_logged_in:
  vi: Đăng nhập
  en: Logged in
event_logged_in_password:
  vi: Đăng nhập bằng mật khẩu
  en: Logged in with the password
event_logged_in_pin:
  vi: Đăng nhập bằng mã PIN
  en: Logged in with a PIN
event_logged_in_passkey:
  vi: Đăng nhập bằng khóa truy cập
  en: Logged in with a passkey
event_logged_in_code:
  vi: Đăng nhập bằng mật khẩu và mã OTP
  en: Logged in with the password and a code
event_login_refused:
  vi: Đăng nhập không thành công
  en: Login refused
event_password_wrong:
  vi: Nhập sai mật khẩu
  en: Wrong password
event_pin_refused:
  vi: Nhập sai mã PIN
  en: Wrong PIN
event_code_wrong:
  vi: Nhập sai mã OTP
  en: Wrong code
event_birth_date_wrong:
  vi: Nhập sai ngày sinh
  en: Wrong date of birth
event_username_reminded:
  vi: Yêu cầu nhắc tên đăng nhập
  en: Username reminder asked for
event_password_changed:
  vi: Đổi mật khẩu
  en: Password changed
event_password_recovered:
  vi: Đặt lại mật khẩu
  en: Password reset
event_pin_set:
  vi: Tạo mã PIN
  en: PIN set
event_pin_removed:
  vi: Tắt mã PIN
  en: PIN turned off
event_device_removed:
  vi: Gỡ một thiết bị
  en: Device removed
event_activity_disowned:
  vi: Gỡ mọi thiết bị khác
  en: All other devices removed
event_default_password:
  vi: Chúng tôi đã cấp mật khẩu tạm
  en: We issued a temporary password
event_devices_revoked:
  vi: Chúng tôi đã gỡ các thiết bị
  en: We removed your devices
event_locked:
  vi: Chúng tôi đã khóa tài khoản
  en: We locked your account
event_unlocked:
  vi: Chúng tôi đã mở khóa tài khoản
  en: We unlocked your account
event_consent_changed:
  vi: Đổi lựa chọn về dữ liệu cá nhân
  en: Personal data choices changed
event_reminders_changed:
  vi: Đổi cài đặt nhắc thanh toán
  en: Reminders changed
event_request_sent:
  vi: Gửi yêu cầu
  en: Request sent
event_request_cancelled:
  vi: Hủy yêu cầu
  en: Request cancelled
event_passkey_added:
  vi: Thêm khóa truy cập
  en: Passkey added
event_passkey_removed:
  vi: Gỡ khóa truy cập
  en: Passkey removed
event_passkey_refused:
  vi: Khóa truy cập bị từ chối
  en: Passkey refused

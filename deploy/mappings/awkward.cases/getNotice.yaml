operation: getNotice
in: {}
today: "2026-07-01"
exchanges:
  - request:
      method: POST
      path: /soap
      headers:
        Content-Type: text/xml; charset=utf-8
      body: <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body><GET_NOTICE></GET_NOTICE></soap:Body></soap:Envelope>
    reply:
      status: 200
      body: |-
        <?xml version="1.0" encoding="UTF-8"?>
        <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body><RESPONSE><DATA><PURPOSES><ROW><DESCRIPTION><EN>Work out and show the loans that suit you.</EN><VI>Xét và gửi cho bạn các khoản vay phù hợp.</VI></DESCRIPTION><ID>offers</ID><OFFERS>Y</OFFERS><TITLE><EN>Loan offers</EN><VI>Giới thiệu khoản vay ưu đãi</VI></TITLE></ROW><ROW><DESCRIPTION><EN>Study how you use the service, and invite you to surveys.</EN><VI>Phân tích cách bạn dùng dịch vụ và mời bạn khảo sát.</VI></DESCRIPTION><ID>analytics</ID><TITLE><EN>Improving our service</EN><VI>Cải thiện dịch vụ</VI></TITLE></ROW><ROW><DESCRIPTION><EN>Let partners contact you about loan insurance.</EN><VI>Cho phép đối tác liên hệ về bảo hiểm khoản vay.</VI></DESCRIPTION><ID>partners</ID><TITLE><EN>Sharing with insurance partners</EN><VI>Chia sẻ với đối tác bảo hiểm</VI></TITLE></ROW></PURPOSES><TEXT><EN>We would like to use your name, phone number, gender and credit history for the purposes below. You choose each purpose. Declining does not affect any loan that you have.&#xA;&#xA;The data is kept in Vietnam for 24 months, or until you withdraw your consent. You may see it, correct it, ask us to erase it, and withdraw your consent at any time.</EN><VI>Chúng tôi muốn dùng họ tên, số điện thoại, giới tính và lịch sử tín dụng của bạn cho các mục đích dưới đây. Bạn chọn từng mục đích. Việc từ chối không ảnh hưởng đến khoản vay hiện có.&#xA;&#xA;Dữ liệu được lưu tại Việt Nam trong 24 tháng, hoặc đến khi bạn rút lại sự đồng ý. Bạn có quyền xem, sửa, yêu cầu xóa dữ liệu và rút lại sự đồng ý bất cứ lúc nào.</VI></TEXT><TITLE><EN>Personal data notice</EN><VI>Thông báo xử lý dữ liệu cá nhân</VI></TITLE><VERSION>2026-01</VERSION></DATA><PAGE_COUNT>1</PAGE_COUNT><PAGE_NO>1</PAGE_NO><RESULT_CODE>00</RESULT_CODE></RESPONSE></soap:Body></soap:Envelope>
result:
  purposes:
    - description:
        en: Work out and show the loans that suit you.
        vi: Xét và gửi cho bạn các khoản vay phù hợp.
      id: offers
      offers: true
      title:
        en: Loan offers
        vi: Giới thiệu khoản vay ưu đãi
    - description:
        en: Study how you use the service, and invite you to surveys.
        vi: Phân tích cách bạn dùng dịch vụ và mời bạn khảo sát.
      id: analytics
      offers: null
      title:
        en: Improving our service
        vi: Cải thiện dịch vụ
    - description:
        en: Let partners contact you about loan insurance.
        vi: Cho phép đối tác liên hệ về bảo hiểm khoản vay.
      id: partners
      offers: null
      title:
        en: Sharing with insurance partners
        vi: Chia sẻ với đối tác bảo hiểm
  text:
    en: |-
      We would like to use your name, phone number, gender and credit history for the purposes below. You choose each purpose. Declining does not affect any loan that you have.

      The data is kept in Vietnam for 24 months, or until you withdraw your consent. You may see it, correct it, ask us to erase it, and withdraw your consent at any time.
    vi: |-
      Chúng tôi muốn dùng họ tên, số điện thoại, giới tính và lịch sử tín dụng của bạn cho các mục đích dưới đây. Bạn chọn từng mục đích. Việc từ chối không ảnh hưởng đến khoản vay hiện có.

      Dữ liệu được lưu tại Việt Nam trong 24 tháng, hoặc đến khi bạn rút lại sự đồng ý. Bạn có quyền xem, sửa, yêu cầu xóa dữ liệu và rút lại sự đồng ý bất cứ lúc nào.
  title:
    en: Personal data notice
    vi: Thông báo xử lý dữ liệu cá nhân
  version: 2026-01

package crm

import (
	"slices"
	"strconv"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
	"sovay/upstream-mocks/internal/service"
)

func notifications(call service.Call, customer *lender.Customer) (any, error) {
	page, _ := strconv.Atoi(call.Query("page"))
	size, _ := strconv.Atoi(call.Query("pageSize"))
	if page < 1 || size < 1 || page > 1<<20 || size > 1000 {
		return nil, lender.Invalid("page and pageSize must be positive numbers")
	}
	all := customer.Notifications
	out := contract.CustomerNotifications{CUID: customer.CUID, Total: len(all)}
	out.Notifications = append([]contract.Notification{}, all[min((page-1)*size, len(all)):min(page*size, len(all))]...)
	for _, notification := range all {
		if !notification.Read {
			out.Unread++
		}
	}
	return out, nil
}

func markRead(call service.Call, customer *lender.Customer) (any, error) {
	var in contract.NotificationIds
	if err := call.Decode(&in); err != nil {
		return nil, err
	}
	for i, notification := range customer.Notifications {
		customer.Notifications[i].Read = notification.Read || slices.Contains(in.Ids, notification.ID)
	}
	return service.Done, nil
}

func channels(_ service.Call, customer *lender.Customer) (any, error) { return customer.Channels, nil }

func setChannels(call service.Call, customer *lender.Customer) (any, error) {
	return service.Done, call.Decode(&customer.Channels)
}

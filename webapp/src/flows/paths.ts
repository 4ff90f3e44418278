// The addresses of the screens about one loan or one request.

type LoanScreen = 'loan-detail' | 'loan-repayment-schedule' | 'payment-history' | 'payment';

export const loanPath = (screen: LoanScreen, contract: string) => `/customer/${screen}/${encodeURIComponent(contract)}`;

export const settlementPath = (contract: string) => `/customer/request-force-close-loan?contract=${encodeURIComponent(contract)}`;

export const helpPath = (contract: string) => `/customer/payment-help/${encodeURIComponent(contract)}`;

export const requestPath = (id: string) => `/customer/request-detail?id=${encodeURIComponent(id)}`;

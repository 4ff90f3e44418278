import { api } from '@/api/api';
import { loanUrl } from '@/api/borrower';
import type { Download } from '@/api/client';
import type { LoanDetail, Payments, Schedule } from '@/api/schema.gen';

export const loansApi = api.injectEndpoints({
  endpoints: (build) => ({
    loan: build.query<LoanDetail, string>({ query: (contract) => loanUrl(contract) }),
    schedule: build.query<Schedule, string>({ query: (contract) => loanUrl(contract, '/schedule') }),
    payments: build.query<Payments, string>({ query: (contract) => loanUrl(contract, '/payments') }),
    download: build.mutation<Download, { contract: string; file: string }>({
      query: ({ contract, file }) => ({ url: loanUrl(contract, `/${file}`), file: true }),
    }),
  }),
});

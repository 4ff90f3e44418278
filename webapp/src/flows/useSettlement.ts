import { useEffect, useState } from 'react';
import { api, query } from '@/api/api';
import { call } from '@/api/call';
import type { Submission } from '@/api/schema.gen';

const { useSettlementsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    // A total is never kept: it may have expired since.
    settlements: query(build, () => call('GET /settlements', { poll: true }), {
      providesTags: ['Requests'],
      keepUnusedDataFor: 0,
    }),
  }),
});

/** A card that appears just after its screen has asked for the settlements shares that reply. */
const FRESH_SECONDS = 2;

const useSettlements = (skip: boolean) =>
  useSettlementsQuery(undefined, { refetchOnFocus: true, refetchOnMountOrArgChange: FRESH_SECONDS, skip });

/** A screen whose amounts wait for the settlements asks for them beside its loans, which saves a round trip. */
export function useSettlementsAhead() {
  useSettlements(false);
}

/** A loan's latest settlement, if it has one. */
export function useSettlement(contract: string | undefined) {
  const { currentData } = useSettlements(!contract);
  return currentData?.settlements.find(({ contractNumber }) => contractNumber === contract);
}

/** A slow reply must not keep a borrower from paying an instalment. */
const PATIENCE_MS = 3000;

function usePatience() {
  const [patient, setPatient] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setPatient(false), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return patient;
}

/**
 * Whether one of the loans has a settlement that is waiting to be paid, which then comes before its instalment.
 * It is undefined for the moment that the first reply takes.
 */
export function useIsSettling(contracts: string[]) {
  const { currentData, isLoading, error } = useSettlements(!contracts.length);
  const patient = usePatience();
  // After a failure, another try is loading again, and keeps its error.
  if (isLoading && !error && patient) return undefined;
  return !!currentData?.settlements.some(
    ({ contractNumber, expired, loanClosed }) => contracts.includes(contractNumber) && !expired && !loanClosed,
  );
}

/** Whether a request is a settlement that has expired or been replaced, though the lender lists it as open or approved. */
export function useHasLapsed({ id, status, contractNumber, settlementDate }: Submission) {
  const held = !!settlementDate && (status === 'submitted' || status === 'approved');
  const latest = useSettlement(held ? contractNumber : undefined);
  return !!latest && (latest.expired || latest.requestId !== id);
}

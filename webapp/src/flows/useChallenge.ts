import { useEffect, useEffectEvent, useState } from 'react';
import { api, mutation, query } from '@/api/api';
import { sending } from '@/api/call';
import { asFailure } from '@/api/failure';
import type { ChallengeStatus, Channel, CodeVerified } from '@/api/schema.gen';
import { useAppDispatch } from '@/state/hooks';

const challengeApi = api.injectEndpoints({
  endpoints: (build) => ({
    challenge: query(build, sending('POST /otp/status'), { keepUnusedDataFor: 0 }),
    /** The same call as a mutation, so that its failure does not replace the step that is on the screen. */
    askChallenge: mutation(build, sending('POST /otp/status')),
    sendCode: mutation(build, sending('POST /otp/send')),
    verifyCode: mutation(build, sending('POST /otp/verify')),
  }),
});

const isInvalid = (error: unknown) => !!error && asFailure(error).message === 'CHALLENGE_INVALID';

/** A challenge as the gateway knows it. After any failed step it asks again, because only the reply may have been lost. */
export function useChallenge(challengeId: string, onVerified?: (result: CodeVerified) => void) {
  const dispatch = useAppDispatch();
  const query = challengeApi.useChallengeQuery({ challengeId });
  const [ask] = challengeApi.useAskChallengeMutation();
  const [sendCode] = challengeApi.useSendCodeMutation();
  const [verifyCode] = challengeApi.useVerifyCodeMutation();
  const [refusedId, setRefusedId] = useState<string>();

  // The code was accepted and the reply was lost, so the status carries the login.
  const missedLogin = query.currentData?.login;
  const resumeLogin = useEffectEvent((login: CodeVerified) => onVerified?.(login));
  useEffect(() => {
    if (missedLogin) resumeLogin(missedLogin);
  }, [missedLogin]);

  function show(value: ChallengeStatus) {
    dispatch(challengeApi.util.upsertQueryEntries([{ endpointName: 'challenge', arg: { challengeId }, value }]));
  }

  async function catchUp(): Promise<ChallengeStatus | undefined> {
    const { data, error } = await ask({ challengeId });
    if (data) show(data);
    if (isInvalid(error)) setRefusedId(challengeId);
    return data;
  }

  async function send(channel: Channel) {
    try {
      show(await sendCode({ challengeId, channel }).unwrap());
    } catch (error) {
      const status = await catchUp();
      const justSent = status?.sentTo?.channel === channel && status.resendIn > 0;
      if (!justSent || asFailure(error).message !== 'NO_REPLY') throw error;
    }
  }

  async function verify(code: string, remember?: boolean) {
    try {
      const result = await verifyCode({ challengeId, code, remember }).unwrap();
      onVerified?.(result);
      const nextStepFollows = !result.accessToken;
      if (nextStepFollows && query.currentData) {
        show({ ...query.currentData, state: 'verified', expiresIn: result.expiresIn ?? 0 });
      }
    } catch (error) {
      const status = await catchUp();
      if (status?.state !== 'verified') throw error;
      if (!status.login) onVerified?.({ expiresIn: status.expiresIn });
    }
  }

  return { query, lapsed: refusedId === challengeId || isInvalid(query.error), send, verify };
}

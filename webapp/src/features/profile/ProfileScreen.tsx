import './profile.css';
import { IdCard, Mail, MapPin, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Submission } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { attempt } from '@/flows/attempt';
import { Avatar } from '@/flows/Avatar';
import { Loaded } from '@/flows/Loaded';
import type { Photo } from '@/flows/photo';
import { PhotoPicker } from '@/flows/PhotoPicker';
import { RequestStatus } from '@/flows/Request';
import { DASH, date } from '@/i18n/format';
import { useAppDispatch, useSession } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { Button } from '@/ui/Button';
import { EmailAddress } from '@/ui/EmailAddress';
import { Facts, LinkRow } from '@/ui/Lists';
import { Notice } from '@/ui/Notice';
import { AvatarCropper } from './AvatarCropper';
import { profileApi } from './profileApi';

const CHANGEABLE = [
  { field: 'phone', type: 'phone_change', path: 'change-phone', icon: Phone, needs: 'phoneChange' },
  { field: 'email', type: 'email_change', path: 'change-email', icon: Mail, needs: 'emailChange' },
  { field: 'address', type: 'address_change', path: 'change-address', icon: MapPin, needs: 'addressChange' },
  { field: 'nationalId', type: 'identity_card_change', path: 'change-nationalid', icon: IdCard, needs: 'profileChanges' },
] as const;

const isPending = ({ status }: Submission) => status === 'submitted' || status === 'unknown';

export function ProfileScreen() {
  const { t } = useTranslation(['profile', 'identity']);
  const dispatch = useAppDispatch();
  const { user } = useSession();
  const [removeAvatar] = profileApi.useRemoveAvatarMutation();
  const [cropping, setCropping] = useState<Photo>();
  const requests = borrowerApi.useRequestsQuery(undefined).data?.requests;
  const cardPending = requests?.some((request) => request.type === 'identity_card_change' && isPending(request));
  async function dropAvatar() {
    await removeAvatar(undefined).unwrap();
    dispatch(userChanged({ hasAvatar: false }));
  }
  return (
    <Loaded query={borrowerApi.useProfileQuery(undefined)}>
      {(profile) => (
        <div className="columns">
          <section className="card stack">
            <div className="profile-name">
              <Avatar large />
              <h2>{profile.fullName}</h2>
            </div>
            <Facts
              facts={[
                [t('username'), profile.username],
                [t('identity:dateOfBirth'), date(profile.dateOfBirth)],
              ]}
            />
            <PhotoPicker label={t('changeAvatar')} onPicked={setCropping} />
            {user?.hasAvatar && (
              <Button kind="quiet" onClick={() => attempt(dropAvatar())}>
                {t('removeAvatar')}
              </Button>
            )}
          </section>
          <section className="card">
            <h2>{t('details')}</h2>
            {profile.kycRequired && requests && !cardPending && <Notice tone="warning">{t('kyc.needed')}</Notice>}
            {CHANGEABLE.map(({ field, type, path, icon, needs }) => {
              const latest = requests?.find((request) => request.type === type);
              const value = profile[field];
              const shown = field === 'email' && value ? <EmailAddress address={value} /> : value;
              return (
                <LinkRow
                  key={field}
                  icon={icon}
                  label={t(field)}
                  to={offered(needs) ? `/customer/${path}` : undefined}
                  hint={
                    <>
                      {value?.length ? shown : DASH}
                      {latest && <LatestChange request={latest} />}
                    </>
                  }
                />
              );
            })}
          </section>
          {cropping && <AvatarCropper photo={cropping} onClose={() => setCropping(undefined)} />}
        </div>
      )}
    </Loaded>
  );
}

function LatestChange({ request }: { request: Submission }) {
  const { t } = useTranslation('profile');
  const { status, asked, reason } = request;
  return (
    <>
      <br />
      <RequestStatus request={request} />
      {asked && status !== 'approved' && (
        <>
          <br />
          {t('asked', { asked })}
        </>
      )}
      <br />
      {reason ?? (status === 'failed' && t('notArrived'))}
    </>
  );
}

import './Avatar.css';
import { UserRound } from 'lucide-react';
import { borrowerApi } from '@/api/borrower';
import { useSession } from '@/state/hooks';

export function Avatar({ large }: { large?: boolean }) {
  const has = useSession().user?.hasAvatar;
  const picture = borrowerApi.useAvatarQuery(undefined, { skip: !has, refetchOnMountOrArgChange: false }).data;
  return (
    <span className={large ? 'avatar large' : 'avatar'}>
      {has && picture ? <img src={picture.dataUrl} alt="" /> : <UserRound />}
    </span>
  );
}

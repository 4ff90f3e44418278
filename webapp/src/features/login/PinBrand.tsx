import { site } from '@/api/site';

export function PinBrand() {
  return (
    <p className="pin-brand">
      <img src={site.logoUrl} alt="" width={64} height={64} />
      <strong>{site.name}</strong>
    </p>
  );
}

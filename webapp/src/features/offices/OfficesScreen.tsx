import './offices.css';
import { LocateFixed, MapPin, Navigation, Phone } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { api, query } from '@/api/api';
import { call, type Query } from '@/api/call';
import type { Office } from '@/api/schema.gen';
import { site, telHref } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { decimal } from '@/i18n/format';
import { toast } from '@/state/signals';
import { Button, LinkButton } from '@/ui/Button';
import { SelectField, TextField } from '@/ui/Field';
import { useSettled } from '@/ui/hooks';
import { Outcome } from '@/ui/Notice';

const OfficeMap = lazy(async () => ({ default: (await import('./OfficeMap')).OfficeMap }));

const { useOfficesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    offices: query(build, (filters: Query<'GET /offices'>) => call('GET /offices', { query: filters }), {
      providesTags: ['Worded'],
    }),
  }),
});

export function OfficesScreen() {
  const { t } = useTranslation('public');
  const [params, setParams] = useSearchParams();
  const [here, setHere] = useState<Record<'latitude' | 'longitude', string>>();
  const filters = Object.fromEntries(params);
  const query = useOfficesQuery({ ...filters, q: useSettled(filters.q ?? ''), ...here });
  const filter = (name: string, also?: Record<string, string>) => ({
    value: filters[name] ?? '',
    onChange: (value: string) => setParams({ ...filters, ...also, [name]: value }, { replace: true }),
  });
  // Three decimals are about 100 m, which is enough to find an office and too little to find a home.
  const locate = () =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => setHere({ latitude: coords.latitude.toFixed(3), longitude: coords.longitude.toFixed(3) }),
      () => toast.set({ text: t('noLocation'), tone: 'warning' }),
      { timeout: 15_000 },
    );
  const all = t('all');
  return (
    <>
      <div className="card stack">
        <div className="office-filters">
          <TextField {...filter('q')} label={t('search')} type="search" />
          <SelectField
            {...filter('region', { province: '' })}
            label={t('region')}
            placeholder={all}
            options={(['north', 'central', 'south'] as const).map((value) => ({ value, label: t(`region.${value}`) }))}
          />
          <SelectField
            {...filter('province')}
            label={t('province')}
            placeholder={all}
            options={query.data?.provinces.map((value) => ({ value, label: value })) ?? []}
          />
          <SelectField
            {...filter('kind')}
            label={t('kind')}
            placeholder={all}
            options={query.data?.kinds.map(({ id, label }) => ({ value: id, label })) ?? []}
          />
        </div>
        <div>
          <Button kind="secondary" icon={LocateFixed} onClick={locate}>
            {t('nearMe')}
          </Button>
        </div>
      </div>
      <Loaded query={query}>
        {({ offices, kinds }) =>
          !offices.length ? (
            <Outcome tone="neutral" icon={MapPin} title={t('noOffices')} />
          ) : (
            <>
              {site.map && (
                <Suspense>
                  <OfficeMap tiles={site.map} offices={offices} />
                </Suspense>
              )}
              <ul className="plain-list columns">
                {offices.map((office, index) => (
                  <OfficeCard
                    key={index}
                    office={office}
                    kind={kinds.find(({ id }) => id === office.kind)?.label}
                    located={!!here}
                  />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </>
  );
}

function OfficeCard({ office, kind, located }: { office: Office; kind: string | undefined; located: boolean }) {
  const { t } = useTranslation('public');
  const names = t('weekdays').split(',');
  const days = office.workingDays.map((day) => names[day - 1] ?? '');
  const consecutive = days.length > 2 && Math.max(...office.workingDays) - Math.min(...office.workingDays) + 1 === days.length;
  return (
    <li className="card stack-tight">
      <div>
        <h2>{office.name}</h2>
        <p className="small muted">
          {kind}
          {located && ` · ${decimal(office.distanceKm)} km`}
        </p>
      </div>
      <p>
        {office.address}, {office.province}
      </p>
      <p className="phrases small">
        <span>{consecutive ? [days[0], days[days.length - 1]].join(' – ') : days.join(', ')}</span> <span>{office.hours}</span>
      </p>
      <div className="row">
        <LinkButton
          kind="quiet"
          icon={Navigation}
          target="_blank"
          rel="noreferrer"
          to={`https://www.google.com/maps/dir/?api=1&destination=${office.latitude},${office.longitude}`}
        >
          {t('directions')}
        </LinkButton>
        {office.phone && (
          <LinkButton kind="quiet" icon={Phone} to={telHref(office.phone)}>
            {office.phone}
          </LinkButton>
        )}
      </div>
    </li>
  );
}

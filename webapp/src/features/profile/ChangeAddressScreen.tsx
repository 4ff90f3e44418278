import './profile.css';
import { Circle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { WardMatch } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { PendingNotice } from '@/flows/PendingNotice';
import type { Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { draft, useDraft } from '@/state/draft';
import { Button } from '@/ui/Button';
import { SelectField, TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useSettled } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';
import { ChangeRequest } from './ChangeRequest';
import { profileApi, type PlaceList } from './profileApi';

interface Choosing {
  onChoose: (ward: WardMatch) => void;
}

const knowsFormer = draft<boolean>('change-address:knowsFormer');
const search = draft<{ provinceCode: string; typed: string }>('change-address:search');
const formerCodes = draft<string[]>('change-address:formerCodes');

export function ChangeAddressScreen() {
  return <ChangeRequest flow="change-address">{(submit) => <AddressForm submit={submit} />}</ChangeRequest>;
}

function AddressForm({ submit }: { submit: Submit }) {
  const { t } = useTranslation('profile');
  const [change] = profileApi.useChangeAddressMutation();
  const [former, setFormer] = useDraft(knowsFormer);
  const form = useForm({
    initial: { street: '', wardCode: '', wardName: '' },
    draftName: 'change-address:form',
    optional: ['wardName'],
    async onSubmit({ street, wardCode }) {
      const body = { street, wardCode };
      await submit(body, (key) => change({ key, body }).unwrap());
    },
  });
  const Finder = former ? FormerAddress : WardSearch;
  return (
    <Form form={form} action={t('send')}>
      <PendingNotice type="address_change" />
      {form.values.wardCode ? (
        <div className="spread">
          <strong>{form.values.wardName}</strong>
          <Button kind="quiet" onClick={() => form.set({ wardCode: '' })}>
            {t('ward.change')}
          </Button>
        </div>
      ) : (
        <>
          <Finder onChoose={(ward) => form.set({ wardCode: ward.code, wardName: `${ward.name}, ${ward.provinceName}` })} />
          {form.errors.wardCode && (
            <p className="field-error" role="alert">
              {t('ward.needed')}
            </p>
          )}
          {offered('formerAddresses') && (
            <Button kind="quiet" onClick={() => setFormer(!former)}>
              {former ? t('ward.present') : t('ward.former')}
            </Button>
          )}
        </>
      )}
      <TextField {...form.field('street')} label={t('street')} autoComplete="address-line1" />
    </Form>
  );
}

function PlaceSelect({
  label,
  list,
  params,
  value,
  onChange,
}: {
  label: string;
  list: PlaceList;
  params?: Record<string, string>;
  value: string;
  onChange: (code: string) => void;
}) {
  const { t } = useTranslation('profile');
  return (
    <Loaded query={profileApi.usePlacesQuery([list, params])}>
      {({ places }) =>
        places.length > 0 && (
          <SelectField
            label={label}
            value={value}
            onChange={onChange}
            placeholder={t('choose')}
            options={places.map(({ code, name }) => ({ value: code, label: name }))}
          />
        )
      }
    </Loaded>
  );
}

function WardList({ list, params, onChoose }: Choosing & { list: 'wards' | 'convert'; params: Record<string, string> }) {
  const { t } = useTranslation('profile');
  const converted = (wards: WardMatch[]) => (wards.length > 1 ? t('ward.split') : t('ward.became'));
  return (
    <Loaded query={profileApi.useWardsQuery([list, params])}>
      {({ wards }) =>
        !wards.length ? (
          <Notice tone="warning">{t('ward.none')}</Notice>
        ) : (
          <>
            {list === 'convert' && <Notice>{converted(wards)}</Notice>}
            <fieldset>
              <legend>{t('ward.pick')}</legend>
              <div className="ward-list stack-tight">
                {wards.map((ward) => (
                  <button key={ward.code} type="button" className="choice boxed" onClick={() => onChoose(ward)}>
                    <Circle />
                    <span className="grow">
                      {ward.name}
                      <small>{ward.provinceName}</small>
                    </span>
                  </button>
                ))}
              </div>
            </fieldset>
          </>
        )
      }
    </Loaded>
  );
}

function WardSearch({ onChoose }: Choosing) {
  const { t } = useTranslation('profile');
  const [{ provinceCode, typed } = { provinceCode: '', typed: '' }, setSearch] = useDraft(search);
  const q = useSettled(typed.trim());
  return (
    <>
      <PlaceSelect
        label={t('province')}
        list="provinces"
        value={provinceCode}
        onChange={(code) => setSearch({ provinceCode: code, typed })}
      />
      <TextField
        label={t('ward')}
        hint={t('ward.hint')}
        type="search"
        value={typed}
        onChange={(text) => setSearch({ provinceCode, typed: text })}
      />
      {(q || provinceCode) && <WardList list="wards" params={{ q, provinceCode }} onChoose={onChoose} />}
    </>
  );
}

function FormerAddress({ onChoose }: Choosing) {
  const { t } = useTranslation('profile');
  const [[provinceCode = '', districtCode = '', formerWardCode = ''] = [], setCodes] = useDraft(formerCodes);
  const wards = profileApi.usePlacesQuery(['former-wards', { districtCode }], { skip: !districtCode }).currentData?.places;
  // Some island districts had no wards, and are converted as a whole.
  const island = wards?.length === 0;
  return (
    <>
      <PlaceSelect
        label={t('former.province')}
        list="former-provinces"
        value={provinceCode}
        onChange={(code) => setCodes([code])}
      />
      {provinceCode && (
        <PlaceSelect
          label={t('former.district')}
          list="former-districts"
          params={{ provinceCode }}
          value={districtCode}
          onChange={(code) => setCodes([provinceCode, code])}
        />
      )}
      {districtCode && (
        <PlaceSelect
          label={t('former.ward')}
          list="former-wards"
          params={{ districtCode }}
          value={formerWardCode}
          onChange={(code) => setCodes([provinceCode, districtCode, code])}
        />
      )}
      {(formerWardCode || island) && (
        <WardList list="convert" params={{ formerWardCode, formerDistrictCode: districtCode }} onChoose={onChoose} />
      )}
    </>
  );
}

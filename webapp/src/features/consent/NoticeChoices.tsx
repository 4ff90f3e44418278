import { useTranslation } from 'react-i18next';
import type { ConsentNotice } from '@/api/schema.gen';
import { worded } from '@/i18n/format';
import { Toggle } from '@/ui/Choice';

export type Choices = Record<string, boolean>;

/** The notice, with a choice for each purpose. Nothing is ticked for the reader. */
export function NoticeChoices({
  notice,
  choices,
  onChange,
}: {
  notice: ConsentNotice;
  choices: Choices;
  onChange: (choices: Choices) => void;
}) {
  const { t } = useTranslation('public');
  return (
    <>
      <div>
        <h2>{worded(notice.title)}</h2>
        <p className="small muted">{t('version', { version: notice.version })}</p>
      </div>
      <p className="lines">{worded(notice.text)}</p>
      <fieldset className="stack-tight">
        <legend>{t('purposes')}</legend>
        {notice.purposes.map(({ id, title, description }) => (
          <Toggle
            key={id}
            label={worded(title)}
            hint={worded(description)}
            checked={choices[id] ?? false}
            onChange={(chosen) => onChange({ ...choices, [id]: chosen })}
          />
        ))}
      </fieldset>
    </>
  );
}

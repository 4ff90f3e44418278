import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { api, query } from '@/api/api';
import { call } from '@/api/call';
import { Loaded } from '@/flows/Loaded';
import { CUSTOMER_HOME } from '@/state/landing';
import { Button, LinkButton } from '@/ui/Button';
import { useQueryParam } from '@/ui/hooks';
import { LinkRow, Progress, Prose } from '@/ui/Lists';

const { useTutorialsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    tutorials: query(build, () => call('GET /tutorials'), { providesTags: ['Worded'] }),
  }),
});

/** Shows the tutorial that is named, or else its audience's first. */
export function TutorialScreen() {
  const { t } = useTranslation('public');
  const { id } = useParams();
  const [visitorsId] = useQueryParam('id');
  const [asked, setStep] = useQueryParam('step');
  const home = id ? CUSTOMER_HOME : '/';
  return (
    <Loaded query={useTutorialsQuery(undefined)}>
      {({ tutorials }) => {
        const forAudience = tutorials.filter(({ audience }) => audience === (id ? 'borrower' : 'visitor'));
        const tutorial = forAudience.find((candidate) => candidate.id === (id ?? visitorsId)) ?? forAudience[0];
        const position = { done: Number(asked) || 1, of: tutorial?.steps.length ?? 0 };
        const step = tutorial?.steps[position.done - 1];
        if (!tutorial || !step) return <Navigate to={home} replace />;
        return (
          <>
            <Progress {...position} label={`${tutorial.title} · ${position.done}/${position.of}`} />
            <div className="stack-tight centred" aria-live="polite">
              <img src={step.picture} alt="" width={240} height={160} />
              <h2>{step.title}</h2>
              <Prose html={step.html} />
            </div>
            {position.done < position.of ? (
              <>
                <Button onClick={() => setStep(String(position.done + 1))}>{t('next')}</Button>
                <LinkButton kind="quiet" to={home}>
                  {t('skip')}
                </LinkButton>
              </>
            ) : (
              <LinkButton to={home}>{t('start')}</LinkButton>
            )}
            {forAudience
              .filter((other) => other !== tutorial)
              .map((other) => (
                <LinkRow
                  key={other.id}
                  label={other.title}
                  to={id ? `/customer/detail-tutorial/${other.id}` : `/tutorial?id=${other.id}`}
                />
              ))}
          </>
        );
      }}
    </Loaded>
  );
}

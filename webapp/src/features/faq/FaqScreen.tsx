import { MessageSquare, SearchX } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { createSearchParams, Navigate, useNavigate, useParams } from 'react-router-dom';
import { api, query } from '@/api/api';
import { call } from '@/api/call';
import type { Question } from '@/api/schema.gen';
import { LenderPages } from '@/flows/LenderPages';
import { Loaded } from '@/flows/Loaded';
import { Button, LinkButton } from '@/ui/Button';
import { TextField } from '@/ui/Field';
import { useIsDesktop, useQueryParam, useSettled } from '@/ui/hooks';
import { Disclosure, LinkRow, Prose } from '@/ui/Lists';
import { Outcome } from '@/ui/Notice';

const { useFaqQuery, useSearchFaqQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    faq: query(build, () => call('GET /faq'), { providesTags: ['Worded'] }),
    searchFaq: query(build, (q: string) => call('GET /faq/search', { query: { q } }), { providesTags: ['Worded'] }),
  }),
});

/** A desktop shows the topics' questions together, and opens answers in place. A phone gives each its own page. */
export function FaqScreen() {
  const { t } = useTranslation('public');
  const desktop = useIsDesktop();
  const [typed, setTyped] = useQueryParam('q');
  const [asked] = useQueryParam('topic');
  const topicId = useParams().topicid ?? asked;
  const q = useSettled(typed.trim());
  return (
    <Loaded query={useFaqQuery(undefined)}>
      {({ topics, keywordCommons }) => {
        const shown = topics.filter(({ id }) => id === topicId);
        const listed = shown.length ? shown : desktop ? topics : undefined;
        return (
          <>
            <div className="card stack-tight">
              <TextField label={t('faq.search')} type="search" value={typed} onChange={(text) => setTyped(text, true)} />
              <div className="row">
                {keywordCommons.map((keyword) => (
                  <Button key={keyword} kind="chip" onClick={() => setTyped(keyword)}>
                    {keyword}
                  </Button>
                ))}
              </div>
            </div>
            {q ? (
              <Results q={q} />
            ) : (
              <div className="columns">
                {listed?.map(({ id, title, questions }) => (
                  <section key={id} className="card">
                    <h2>{title}</h2>
                    <QuestionList questions={questions} />
                  </section>
                )) ?? (
                  <div className="card">
                    {topics.map(({ id, title }) => (
                      <LinkRow key={id} label={title} to={`/faq/topic/${id}`} />
                    ))}
                  </div>
                )}
              </div>
            )}
            <AskUs />
            {!q && <LenderPages />}
          </>
        );
      }}
    </Loaded>
  );
}

function AskUs() {
  const { t } = useTranslation('public');
  return (
    <LinkButton kind="quiet" icon={MessageSquare} to="/contact">
      {t('faq.ask')}
    </LinkButton>
  );
}

function QuestionList({ questions, q }: { questions: Question[]; q?: string }) {
  const desktop = useIsDesktop();
  return questions.map(({ id, question, answerHtml }) =>
    desktop ? (
      <Disclosure key={id} title={question}>
        <Prose html={answerHtml} />
      </Disclosure>
    ) : (
      <LinkRow key={id} label={question} to={`/faq/question?${createSearchParams(q ? { id, q } : { id }).toString()}`} />
    ),
  );
}

function Results({ q }: { q: string }) {
  const { t } = useTranslation('public');
  return (
    <div className="card">
      <Loaded query={useSearchFaqQuery(q)}>
        {({ questions }) =>
          questions.length ? (
            <QuestionList questions={questions} q={q} />
          ) : (
            <Outcome tone="neutral" icon={SearchX} title={t('faq.none')} />
          )
        }
      </Loaded>
    </div>
  );
}

/** The layout's back arrow leads to a bare /faq. Whoever leaves that way gets back the search that found the answer. */
function useReturnToSearch() {
  const [q] = useQueryParam('q');
  const navigate = useNavigate();
  useEffect(
    () => () => {
      const leftForTheList = location.pathname === '/faq' && !location.search;
      if (q && leftForTheList) void navigate(`/faq?${createSearchParams({ q }).toString()}`, { replace: true });
    },
    [q, navigate],
  );
}

export function QuestionScreen() {
  const [id] = useQueryParam('id');
  useReturnToSearch();
  return (
    <Loaded query={useFaqQuery(undefined)}>
      {({ topics }) => {
        const found = topics.flatMap(({ questions }) => questions).find((question) => question.id === id);
        return found ? (
          <>
            <h2>{found.question}</h2>
            <Prose html={found.answerHtml} />
            <AskUs />
          </>
        ) : (
          <Navigate to="/faq" replace />
        );
      }}
    </Loaded>
  );
}

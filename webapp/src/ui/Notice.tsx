import './Notice.css';
import { CircleAlert, CircleCheck, CircleDashed, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Illustration } from './Illustration';

type Tone = 'info' | 'success' | 'warning' | 'error' | 'neutral';

/** Each tone has its own icon, so that none is told by colour alone. */
const ICONS = { info: Info, success: CircleCheck, warning: CircleAlert, error: TriangleAlert, neutral: CircleDashed };

const PICTURES = { info: 'empty', success: 'done', warning: 'error', error: 'error', neutral: 'empty' } as const;

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <span className={`badge tone-${tone}`}>
      <Icon />
      {children}
    </span>
  );
}

/** A success replaces a form, whose page may still be scrolled down to its button. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The end of a flow, or an empty list: what happened, and what to do next. */
export function Outcome({
  tone,
  icon,
  title,
  text,
  children,
}: {
  tone: Tone;
  icon?: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}) {
  const Icon = icon ?? (tone === 'info' ? Info : undefined);
  return (
    <div className="outcome stack">
      <div className="outcome-picture" ref={tone === 'success' ? reveal : undefined}>
        <Illustration name={PICTURES[tone]} />
        {Icon && (
          <span className={`outcome-mark tone-${tone}`}>
            <Icon />
          </span>
        )}
      </div>
      <div className="stack-tight" role="status">
        <h2>{title}</h2>
        {text && <p className="muted">{text}</p>}
      </div>
      {children}
    </div>
  );
}

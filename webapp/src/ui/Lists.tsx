import './Lists.css';
import { ChevronDown, ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

type Fact = [label: string, value: ReactNode];

/** Labels with their values. An entry that is false is left out. */
export function Facts({ facts, total }: { facts: (Fact | false)[]; total?: Fact }) {
  const line = (fact: Fact | false | undefined, place: number) =>
    fact && (
      <div key={place} className={fact === total ? 'total' : undefined}>
        <dt>{fact[0]}</dt>
        <dd>{fact[1]}</dd>
      </div>
    );
  return <dl className="facts">{[...facts, total].map(line)}</dl>;
}

interface RowProps {
  icon?: LucideIcon;
  label: ReactNode;
  hint?: ReactNode;
  to?: string;
  onClick?: () => void;
  children?: ReactNode;
}

/** A line of a menu: a link, a button, or neither. */
export function LinkRow({ icon: Icon, label, hint, to, onClick, children }: RowProps) {
  const content = (
    <>
      {Icon && (
        <span className="tile-icon">
          <Icon />
        </span>
      )}
      <span className="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {children}
      {to && <ChevronRight />}
    </>
  );
  if (to) {
    return (
      <Link className="link-row" to={to}>
        {content}
      </Link>
    );
  }
  return onClick ? (
    <button type="button" className="link-row" onClick={onClick}>
      {content}
    </button>
  ) : (
    <div className="link-row">{content}</div>
  );
}

interface Share {
  done: number;
  of: number;
}

/** Screen readers skip the bar, so the same figures must stand beside it in words. */
export function ProgressBar({ done, of }: Share) {
  return (
    <div className="progress" aria-hidden>
      <div style={{ width: `${(100 * done) / of}%` }} />
    </div>
  );
}

export function Progress({ label, ...share }: Share & { label: string }) {
  return (
    <div className="stack-tight">
      <ProgressBar {...share} />
      <p className="small muted">{label}</p>
    </div>
  );
}

export function Disclosure({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details className="disclosure" open={open}>
      <summary>
        <span className="grow">{title}</span>
        <ChevronDown />
      </summary>
      <div className="stack-tight">{children}</div>
    </details>
  );
}

/** Only for HTML that the gateway rendered from the lender's Markdown, which can hold no script. */
export function Prose({ html }: { html: string }) {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

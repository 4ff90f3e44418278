import './Hero.css';
import type { ReactNode } from 'react';

interface HeroProps {
  label: ReactNode;
  amount: ReactNode;
  note?: ReactNode;
  /** Buttons, the main one first. */
  actions?: ReactNode;
  /** The label or the note must say it too, since colour alone tells some people nothing. */
  tone?: 'brand' | 'error';
}

/** The one figure that a screen is about, with what to do about it. */
export function Hero({ label, amount, note, actions, tone = 'brand' }: HeroProps) {
  return (
    <div className={`hero hero-${tone}`}>
      <div>
        <div className="hero-label">{label}</div>
        <div className="amount">{amount}</div>
        {note && <div className="hero-note">{note}</div>}
      </div>
      {actions && <div className="hero-actions">{actions}</div>}
    </div>
  );
}

import type { Entry, Invoice, InvoiceLine } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../parts/pager.tsx";
import type { Amendment, Change } from "./amendment.ts";
import { Specimen } from "./specimen.tsx";

const LINES_A_PAGE = 10;

interface InvoiceProps {
  readonly invoice: Invoice;
  readonly catalogue: readonly Entry[];
  /** Makes the entries editable. */
  readonly onAmend?: (amendment: Amendment) => void;
  /** Whose fee to start editing. `onServed` hears when that has begun. */
  readonly picked?: { readonly kind: number } | undefined;
  readonly onServed?: () => void;
}

export function InvoiceTable({ invoice, catalogue, onAmend, picked, onServed }: InvoiceProps): JSX.Element {
  const { shown, start, pager, reveal } = usePage(invoice.lines, LINES_A_PAGE, "invoice lines");
  const body = useRef<HTMLTableSectionElement>(null);
  useLayoutEffect(() => {
    if (!picked) return;
    const fee = body.current?.rows[picked.kind - start]?.querySelector<HTMLInputElement>(".fee");
    if (!fee && picked.kind < catalogue.length) {
      reveal(picked.kind);
      return;
    }
    fee?.focus();
    fee?.select();
    onServed?.();
  }, [picked, start]);

  function row(line: InvoiceLine, kind: number): JSX.Element | undefined {
    const entry = catalogue[kind];
    if (!entry) return undefined;
    const onChange = onAmend && ((change: Change): void => onAmend({ entry, kind, change }));
    return <Row key={kind} line={line} entry={entry} kind={kind} onChange={onChange} />;
  }

  return (
    <>
      <div class="scroller" role="group" aria-label="Invoice lines" tabIndex={0}>
        <table class="invoice">
          <thead>
            <tr>
              <th colSpan={2}>Item</th>
              <th class="figure">Count</th>
              <th class="figure">Fee</th>
              <th class="figure">Cost</th>
              {onAmend && <td />}
            </tr>
          </thead>
          <tbody ref={body}>{shown.map((line, i) => row(line, start + i))}</tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                Total cost
              </th>
              <td class="figure" colSpan={3}>
                {String(invoice.total)}
              </td>
              {onAmend && <td />}
            </tr>
          </tfoot>
        </table>
      </div>
      {pager}
    </>
  );
}

interface RowProps {
  readonly line: InvoiceLine;
  readonly entry: Entry;
  readonly kind: number;
  readonly onChange: ((change: Change) => void) | undefined;
}

function Row({ line: { name, count, fee, cost }, entry, kind, onChange }: RowProps): JSX.Element {
  return (
    <tr>
      <td>
        <Specimen shape={entry} kind={kind} />
      </td>
      <th scope="row">
        {onChange ? (
          <Cell
            class="name"
            label={`Name of item ${kind + 1}`}
            value={name}
            valid={/^\S+$/}
            problem="Use one word, with no spaces."
            onChange={(name) => onChange({ name })}
          />
        ) : (
          name
        )}
      </th>
      <td class="figure">{count}</td>
      <td class="figure">
        {onChange ? (
          <Cell
            class="fee"
            label={`Fee for ${name}`}
            value={String(fee)}
            valid={/^\d+$/}
            problem="Use a whole number from 0."
            onChange={(fee) => onChange({ fee: BigInt(fee) })}
          />
        ) : (
          String(fee)
        )}
      </td>
      <td class="figure">{String(cost)}</td>
      {onChange && (
        <td>
          <button
            class="link remove"
            aria-label={`Keep ${name} in the bed`}
            title="Keep it in the bed"
            onClick={() => onChange("remove")}
          >
            ✕
          </button>
        </td>
      )}
    </tr>
  );
}

interface CellProps {
  readonly class: "name" | "fee";
  readonly label: string;
  readonly value: string;
  readonly valid: RegExp;
  readonly problem: string;
  readonly onChange: (value: string) => void;
}

/** While it has the focus it shows what is being typed, which may be ahead of `value`, or not yet valid. */
function Cell({ class: kind, label, value, valid, problem, onChange }: CellProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const isWrong = draft !== undefined && !valid.test(draft);
  return (
    <>
      <input
        class={kind}
        aria-label={label}
        aria-invalid={isWrong}
        inputMode={kind === "fee" ? "numeric" : "text"}
        value={draft ?? value}
        onBlur={() => setDraft(undefined)}
        onInput={({ currentTarget: { value: typed } }) => {
          setDraft(typed);
          if (valid.test(typed)) onChange(typed);
        }}
      />
      {isWrong && draft !== "" && (
        <span class="problem" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

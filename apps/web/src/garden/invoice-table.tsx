// The invoice as a table, whose names and fees may be edited.
import type { Entry, Invoice, InvoiceLine } from "@reckoner/core-garden";
import { InputError } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../parts/pager.tsx";
import { ValueField, parseWholeNumber } from "../parts/value-field.tsx";
import type { Amendment, Change } from "./tidy/amendment.ts";
import { Specimen } from "./bed/specimen.tsx";

const LINES_A_PAGE = 10;

interface InvoiceProps {
  readonly invoice: Invoice;
  readonly catalogue: readonly Entry[];
  readonly soil: string;
  /** Makes the entries editable. */
  readonly onAmend?: (amendment: Amendment) => void;
  /** Whose fee to start editing. `onServed` hears when that has begun. */
  readonly picked?: { readonly kind: number } | undefined;
  readonly onServed?: () => void;
}

export function InvoiceTable({
  invoice,
  catalogue,
  soil,
  onAmend,
  picked,
  onServed,
}: InvoiceProps): JSX.Element {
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
    return <Row key={`${kind} ${entry.picture}`} {...{ line, entry, kind, soil, onChange }} />;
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
  readonly soil: string;
  readonly onChange: ((change: Change) => void) | undefined;
}

function Row({ line: { name, count, fee, cost }, entry, kind, soil, onChange }: RowProps): JSX.Element {
  return (
    <tr>
      <td>
        <Specimen shape={entry} kind={kind} soil={soil} />
      </td>
      <th scope="row">
        {onChange ? (
          <ValueField
            hideLabel
            class="name"
            label={`Name of item ${kind + 1}`}
            value={name}
            onCommit={(text) => onChange({ name: parseName(text) })}
          />
        ) : (
          name
        )}
      </th>
      <td class="figure">{count}</td>
      <td class="figure">
        {onChange ? (
          <ValueField
            hideLabel
            class="fee"
            label={`Fee for ${name}`}
            value={String(fee)}
            inputMode="numeric"
            onCommit={(text) => onChange({ fee: parseWholeNumber(text) })}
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

function parseName(text: string): string {
  if (/^\S+$/.test(text.trim())) return text.trim();
  throw new InputError("a name is one word; join its parts with _");
}

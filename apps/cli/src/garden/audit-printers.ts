// An audit's result as text, and as JSON.
import { formatInvoice, type AuditSummary, type Fault, type Missed } from "@reckoner/core-garden";
import { printable } from "@reckoner/text-io";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { FAULT_COLOURS, FAULT_TYPES } from "./fault-map.ts";
import { invoiceJson, json, jsonList, writeAll } from "./report.ts";
import { Spool } from "./spool.ts";

/** Takes faults as they are found, and prints them by type once the audit has ended well. */
interface AuditPrinter {
  add(fault: Fault): void;
  print(summary: AuditSummary): Promise<void>;
}

function byType<Value>(make: (type: Fault["type"]) => Value): Record<Fault["type"], Value> {
  return { missed: make("missed"), damaged: make("damaged"), added: make("added") };
}

/** Words each catalogue entry's name once, since a bed may hold millions of its items. */
function onceByKind(word: (name: string) => string): (fault: Missed) => string {
  const words: (string | undefined)[] = [];
  return ({ kind, name }) => (words[kind] ??= word(name));
}

export function textPrinter(): AuditPrinter {
  const lists = byType((type) => ({ spool: new Spool(), count: 0, label: paint(FAULT_COLOURS[type], type) }));
  const missed = onceByKind((name) => `${lists.missed.label} ${printable(name)} at row `);
  return {
    add(fault) {
      const list = lists[fault.type];
      const lead =
        fault.type === "missed" ? missed(fault) : `${list.label} ${fault.width}x${fault.height} item at row `;
      const state = fault.type === "added" ? "" : `: ${fault.state}`;
      list.spool.addText(`${lead}${fault.row}, column ${fault.column}${state}\n`);
      list.count++;
    },
    async print({ perfect, invoice }) {
      for (const type of FAULT_TYPES) await lists[type].spool.emptyInto(print);
      const tally = FAULT_TYPES.map((type) => `${lists[type].count} ${type}`).join(", ");
      const verdict = perfect ? paint("green", "a perfect job") : paint("bold", tally);
      await print(`${verdict}\n\n${formatInvoice(invoice)}`);
    },
  };
}

export function jsonPrinter(): AuditPrinter {
  const lists = byType(() => ({ spool: new Spool(), comma: "" }));
  const nameField = onceByKind((name) => `,"name":${json(name)}`);
  return {
    add(fault) {
      const list = lists[fault.type];
      const { row, column, width, height } = fault;
      const name = fault.type === "missed" ? nameField(fault) : "";
      const state = fault.type === "added" ? "" : `,"state":"${fault.state}"`;
      const rectangle = `"row":${row},"column":${column},"width":${width},"height":${height}`;
      list.spool.addText(`${list.comma}{${rectangle}${name}${state}}`);
      list.comma = ",";
    },
    async print({ perfect, invoice, invoiceWarnings }) {
      await print(`{"perfect":${String(perfect)},`);
      for (const type of FAULT_TYPES) {
        await print(`"${type}":[`);
        await lists[type].spool.emptyInto(print);
        await print("],");
      }
      if (invoiceWarnings.length > 0) {
        await writeAll(print, ['"invoiceWarnings":', ...jsonList(invoiceWarnings, json), ","]);
      }
      await writeAll(print, invoiceJson(invoice));
    },
  };
}

// Which identities are possible, exactly. Only hidden variables tie one group to another, so the search tries each of
// their values. It leaves a branch as soon as no assignment fits, or none could add to what is already possible.
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import { identitiesIn, setOf, type Constraint, type IdentitySet, type Member } from "./constraint.ts";
import { feasibleOptions, findAssignment } from "./matching.ts";
import type { HiddenVariable } from "./puzzle.ts";

/** Past so many looks at a constraint, variables still open may have any value, which can only keep more identities. */
const MOST_WORK = 30_000;
const MOST_WORK_PER_CONSTRAINT = 8;
const MOST_DEPTH = 500;
const NARROWING_ROUNDS = 3;

/** One unknown, during a search. */
interface Row {
  readonly member: Member;
  /** What the constraints with no variable allow. */
  fixed: IdentitySet;
  readonly varying: Constraint[];
  /** What it has been found able to be. */
  found: IdentitySet;
}

/** The values that each variable may still have, a bit for each. One that is absent may have any. */
type Domains = Map<HiddenVariable, number>;

const domainOf = (variable: HiddenVariable, domains: Domains): number =>
  domains.get(variable) ?? (1 << variable.size) - 1;
const isOpen = (variable: HiddenVariable, domains: Domains): boolean => {
  const domain = domainOf(variable, domains);
  return (domain & (domain - 1)) !== 0;
};

function rowsOf(constraints: readonly Constraint[]): Row[] {
  const rows = new Map<Member, Row>();
  for (const constraint of constraints) {
    const { member, variables, allowed } = constraint;
    let row = rows.get(member);
    if (!row) rows.set(member, (row = { member, fixed: -1n, varying: [], found: 0n }));
    if (variables.length > 0) row.varying.push(constraint);
    else row.fixed &= allowed[0] ?? 0n;
  }
  return [...rows.values()];
}

/** What a constraint allows under any of the values left. */
function allowedBy({ variables, allowed }: Constraint, domains: Domains): IdentitySet {
  let union = 0n;
  for (let number = 0; number < allowed.length; number++) {
    let [rest, isLeft] = [number, true];
    for (const variable of variables) {
      isLeft &&= (domainOf(variable, domains) & (1 << (rest % variable.size))) !== 0;
      rest = Math.floor(rest / variable.size);
    }
    if (isLeft) union |= allowed[number] ?? 0n;
  }
  return union;
}

const allowedFor = ({ fixed, varying }: Row, domains: Domains): IdentitySet =>
  varying.reduce((set, constraint) => set & allowedBy(constraint, domains), fixed);

/** Drops the values under which one row alone has no identity, which settles most variables. */
function narrowDomains(rows: readonly Row[]): Domains {
  const domains: Domains = new Map();
  const varying = rows.filter((row) => row.varying.length > 0);
  for (let round = 0, isChanged = true; isChanged && round < NARROWING_ROUNDS; round++) {
    isChanged = false;
    for (const row of varying) {
      const set = allowedFor(row, domains);
      for (const constraint of row.varying) {
        for (const variable of constraint.variables) {
          const before = domainOf(variable, domains);
          let after = 0;
          for (let rest = before; rest; rest &= rest - 1) {
            if (allowedBy(constraint, domains.set(variable, rest & -rest)) & set) after |= rest & -rest;
          }
          domains.set(variable, after);
          isChanged ||= after !== before;
        }
      }
    }
  }
  return domains;
}

type RowGroup = readonly Row[];

const openIn = (row: Row, domains: Domains): HiddenVariable[] =>
  row.varying.flatMap(({ variables }) => variables).filter((variable) => isOpen(variable, domains));

const hasOpen = (row: Row, domains: Domains): boolean =>
  row.varying.some(({ variables }) => variables.some((variable) => isOpen(variable, domains)));

/** Sorts groups into sets that share no open variable, and notes the groups that each variable bears on. */
function linkedSets(
  groups: readonly RowGroup[],
  domains: Domains,
): { sets: RowGroup[][]; groupsOf: Map<HiddenVariable, Set<RowGroup>> } {
  const groupsOf = new Map<HiddenVariable, Set<RowGroup>>();
  const variablesOf = new Map<RowGroup, HiddenVariable[]>();
  for (const group of groups) {
    const open = group.flatMap((row) => (row.varying.length > 0 ? openIn(row, domains) : []));
    variablesOf.set(group, open);
    for (const variable of open) cached(groupsOf, variable, () => new Set<RowGroup>()).add(group);
  }
  const reached = new Set<RowGroup | HiddenVariable>();
  const isNew = (next: RowGroup | HiddenVariable): boolean => reached.size < reached.add(next).size;
  const sets = [];
  for (const first of groups) {
    if (!isNew(first)) continue;
    const set = [first];
    for (const group of set) {
      for (const variable of variablesOf.get(group)?.filter(isNew) ?? []) {
        for (const other of groupsOf.get(variable) ?? []) if (isNew(other)) set.push(other);
      }
    }
    sets.push(set);
  }
  return { sets, groupsOf };
}

/** What each row of a group can be. Unless `isExact`, it only tells whether there is any assignment. */
function optionsIn(group: RowGroup, domains: Domains, isExact: boolean): IdentitySet[] | undefined {
  const sets = group.map((row) => allowedFor(row, domains));
  if (sets.includes(0n)) return undefined;
  if (sets.length === 1) return sets;
  const options = sets.map(identitiesIn);
  return isExact ? feasibleOptions(options)?.map(setOf) : findAssignment(options) && sets;
}

/** Whether anything fits. If `findsAll`, it goes on until each row's `found` is whole. */
function search(rows: readonly Row[], constraintCount: number, findsAll: boolean): boolean {
  if (rows.some(({ fixed }) => fixed === 0n)) return false;
  const domains = narrowDomains(rows);
  const undecided = [];
  const isSettled = ({ member, varying }: Row): boolean => member.group === undefined && varying.length === 0;
  for (const row of rows) if (isSettled(row)) row.found = row.fixed;
  const others = rows.filter((row) => !isSettled(row));
  for (const group of groupBy(others, ({ member }) => member.group ?? member).values()) {
    if (group.some((row) => hasOpen(row, domains))) {
      undecided.push(group);
      continue;
    }
    const own = optionsIn(group, domains, findsAll);
    if (!own) return false;
    group.forEach((row, i) => (row.found = own[i] ?? 0n));
  }
  if (undecided.length === 0) return true;
  const { sets, groupsOf } = linkedSets(undecided, domains);
  let workLeft = MOST_WORK + MOST_WORK_PER_CONSTRAINT * constraintCount;

  function explore(
    inherited: ReadonlyMap<RowGroup, IdentitySet[]>,
    changed: Iterable<RowGroup>,
    depth: number,
  ): boolean {
    const options = new Map(inherited);
    workLeft -= options.size;
    for (const group of changed) {
      for (const row of group) workLeft -= 1 + row.varying.length;
      const own = optionsIn(group, domains, findsAll);
      if (!own) return false;
      options.set(group, own);
    }
    const [wanted, others]: [Row[], Row[]] = [[], []];
    for (const [group, own] of options) {
      group.forEach((row, i) => ((own[i] ?? 0n) & ~row.found ? wanted : others).push(row));
    }
    if (wanted.length === 0) return true;
    const open = [...wanted, ...others].find((row) => hasOpen(row, domains));
    const next = open && workLeft > 0 && depth < MOST_DEPTH && openIn(open, domains)[0];
    if (!next) {
      for (const [group, own] of options) group.forEach((row, i) => (row.found |= own[i] ?? 0n));
      return true;
    }
    const domain = domainOf(next, domains);
    let fits = false;
    for (let rest = domain; rest && (findsAll || !fits); rest &= rest - 1) {
      domains.set(next, rest & -rest);
      fits = explore(options, groupsOf.get(next) ?? [], depth + 1) || fits;
    }
    domains.set(next, domain);
    return fits;
  }
  return sets.every((set) => explore(new Map(), set, 0));
}

const allowsNothing = ({ allowed }: Constraint): boolean => !allowed.some(Boolean);

/** Whether anything at all fits. */
export function isSolvable(constraints: readonly Constraint[]): boolean {
  if (constraints.some(allowsNothing)) return false;
  return constraints.length <= 1 || search(rowsOf(constraints), constraints.length, false);
}

/** The identities that each unknown can be. Undefined if nothing fits. */
export function possibleIdentities(constraints: readonly Constraint[]): Map<Member, IdentitySet> | undefined {
  if (constraints.some(allowsNothing)) return undefined;
  const rows = rowsOf(constraints);
  if (!search(rows, constraints.length, true)) return undefined;
  const possible = new Map<Member, IdentitySet>();
  for (const { member, found } of rows) possible.set(member, found);
  return possible;
}

/** The identities that each unknown could be if it were the only one. */
export function possibleAlone(constraints: readonly Constraint[]): Map<Member, IdentitySet> {
  return new Map(rowsOf(constraints).map((row) => [row.member, allowedFor(row, new Map())]));
}

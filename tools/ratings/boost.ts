import { at, range, sumOf } from "../../src/engine/arrays.ts";
import { seededChance } from "../../src/engine/chance.ts";
import { LEAF_UNIT, type Tree, treeScore } from "../../src/magic/ratings/scorer.ts";
import type { Example } from "./ridge.ts";

const DEPTH = 4;
const LEARNING_RATE = 0.05;
/** Added to a leaf's weight, so that a few odd cards cannot move it far. */
const CAUTION = 30;
const LEAST_GAIN = 1;
const THRESHOLDS = 10;

type Question = readonly [feature: string, threshold: number];

interface Pupil {
  readonly features: Example["features"];
  /** The answer to each question: 1 for yes. */
  readonly says: Uint8Array;
  /** The questions to which the answer is yes. */
  readonly answers: Int32Array;
  readonly weight: number;
  error: number;
}

/** Asks whether a feature is there at all, and then how much, at evenly spaced ranks. */
function questionsAbout(feature: string, examples: readonly Example[]): Question[] {
  const amounts = Float64Array.from(examples, ({ features }) => features.get(feature) ?? 0)
    .filter((amount) => amount !== 0)
    .sort();
  const cuts = range(THRESHOLDS).map(
    (step) => amounts[Math.floor((step * amounts.length) / THRESHOLDS)] ?? 0,
  );
  const thresholds = cuts
    .filter((cut) => cut !== amounts.at(-1))
    .map((cut) => Math.ceil(cut * 20 + 0.01) / 20);
  return [...new Set([0, ...thresholds])].map((threshold) => [feature, threshold]);
}

function bestQuestion(pupils: readonly Pupil[], count: number): number {
  const [errors, weights] = [new Float64Array(count), new Float64Array(count)];
  let [allError, allWeight] = [0, 0];
  for (const { answers, weight, error } of pupils) {
    allError += weight * error;
    allWeight += weight;
    for (let i = 0; i < answers.length; i++) {
      const question = answers[i] ?? 0;
      errors[question] = (errors[question] ?? 0) + weight * error;
      weights[question] = (weights[question] ?? 0) + weight;
    }
  }
  const fit = (error: number, weight: number): number => error ** 2 / (weight + CAUTION);
  const gains = errors.map((error, question) => {
    const weight = weights[question] ?? 0;
    return fit(error, weight) + fit(allError - error, allWeight - weight) - fit(allError, allWeight);
  });
  const best = Math.max(...gains);
  return best > LEAST_GAIN ? gains.indexOf(best) : -1;
}

function grow(pupils: readonly Pupil[], questions: readonly Question[], depth: number): Tree {
  const question = depth > 0 ? bestQuestion(pupils, questions.length) : -1;
  if (question < 0) {
    const error = sumOf(pupils, (pupil) => pupil.weight * pupil.error);
    return Math.round(
      (LEARNING_RATE * error) / (CAUTION + sumOf(pupils, (pupil) => pupil.weight)) / LEAF_UNIT,
    );
  }
  const branch = (answer: number): Tree =>
    grow(
      pupils.filter(({ says }) => says[question] === answer),
      questions,
      depth - 1,
    );
  return [...at(questions, question), branch(0), branch(1)];
}

function pupilOf({ features, target, weight }: Example, questions: readonly Question[]): Pupil {
  const says = new Uint8Array(questions.length);
  const answers: number[] = [];
  questions.forEach(([feature, threshold], question) => {
    if ((features.get(feature) ?? 0) <= threshold) return;
    says[question] = 1;
    answers.push(question);
  });
  return { features, says, answers: Int32Array.from(answers), weight, error: target };
}

/** Gradient boosting: each tree learns, from a random half of the examples, what the others still miss. */
export function boost(examples: readonly Example[], features: readonly string[], rounds: number): Tree[] {
  const questions = features.flatMap((feature) => questionsAbout(feature, examples));
  const pupils = examples.map((example) => pupilOf(example, questions));
  const chance = seededChance(1);
  return range(rounds).map(() => {
    const tree = grow(
      pupils.filter(() => chance.below(2) === 0),
      questions,
      DEPTH,
    );
    for (const pupil of pupils) pupil.error -= treeScore([tree], pupil.features);
    return tree;
  });
}

import { type ReactNode, useState } from "react";
import type { PastReview } from "../../generated/operations.ts";
import { call } from "../api.ts";
import { t } from "../text/index.ts";
import { Button, Segmented } from "../ui/controls.tsx";
import { Field } from "../ui/layers.tsx";
import { useNotices } from "../ui/Surface.tsx";
import { Empty } from "../ui/states.tsx";
import { checkText } from "./checks.tsx";
import { Mark, stored, word } from "./parts.tsx";
import { tagName } from "./stored-words.ts";
import { useTaste } from "./taste.ts";

export function Reviews(): ReactNode {
  const { reviews, more } = useTaste();
  return (
    <div className="at-scroll">
      {reviews.length === 0 && (
        <Empty icon="message-square" title={t("palate.noReviews")} text={t("palate.noReviews.text")} />
      )}
      {reviews.map((review) => (
        <ReviewCard key={review.review_id} review={review} />
      ))}
      {more(reviews.length)}
    </div>
  );
}

function ReviewCard({ review }: { review: PastReview }): ReactNode {
  const { inLanguage } = useTaste();
  const [isRating, setRating] = useState(false);
  const { review_id, subject, tag, outcome, note, accepted, rejected, relevant_examples } = review;
  const cited = [...new Map(relevant_examples.map((example) => [example.ref, example])).values()];
  return (
    <section className="at-card" aria-label={t("palate.review", { id: review_id })}>
      <header>
        <h3 title={subject}>{review.design ?? subject}</h3>
        <small>
          {[
            `#${review_id}`,
            stored(review.created_at),
            tag && tagName(tag),
            t("palate.principleCount", { count: review.principle_count }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </header>
      {review.checks.length > 0 && (
        <p className="at-tags">
          {review.checks.map(({ check, status }, at) => (
            <span
              key={at}
              className="at-badge"
              data-word={status === "pass" ? "good" : status === "fail" ? "bad" : undefined}
            >
              {checkText(check)} · {word(status)}
            </span>
          ))}
        </p>
      )}
      {cited.length === 0 && <small>{t("palate.noPrecedent")}</small>}
      {cited.map(({ ref, verdict }) => (
        <p key={ref} className="at-row">
          <Mark value={verdict} />
          <span className="at-clip" title={inLanguage(ref)}>
            {inLanguage(ref)}
          </span>
        </p>
      ))}
      {outcome ? (
        <footer className="at-tags">
          <Mark value={outcome} />
          {[t("palate.tally", { accepted: accepted.length, rejected: rejected.length }), note]
            .filter(Boolean)
            .join(" · ")}
        </footer>
      ) : isRating ? (
        <Feedback review={review} onClose={() => setRating(false)} />
      ) : (
        <footer className="at-row">
          <Button kind="outline" onClick={() => setRating(true)}>
            {t("palate.rate")}
          </Button>
        </footer>
      )}
    </section>
  );
}

function Feedback({
  review: { review_id, principles },
  onClose,
}: {
  review: PastReview;
  onClose: () => void;
}): ReactNode {
  const { inLanguage } = useTaste();
  const { attempt } = useNotices();
  const [outcome, setOutcome] = useState("helpful");
  const [note, setNote] = useState("");
  const [ratings, setRatings] = useState(new Map<string, "accepted" | "rejected" | undefined>());
  const rated = (rating: string): string[] => principles.filter((text) => ratings.get(text) === rating);
  const save = (): Promise<unknown> =>
    call("palate_feedback", {
      review_id,
      outcome,
      note,
      accepted_principles: rated("accepted"),
      rejected_principles: rated("rejected"),
    });
  return (
    <div className="at-editor">
      <Segmented
        label={t("palate.outcome")}
        value={outcome}
        choices={["helpful", "mixed", "unhelpful"].map((value) => ({ value, label: word(value) }))}
        onChange={setOutcome}
      />
      <ul className="at-ratings">
        {principles.map((text) => (
          <li key={text}>
            <span>{inLanguage(text)}</span>
            {(["accepted", "rejected"] as const).map((rating) => (
              <Button
                key={rating}
                icon={rating === "accepted" ? "thumbs-up" : "thumbs-down"}
                label={t(`palate.rate.${rating}`)}
                aria-pressed={ratings.get(text) === rating}
                onClick={() =>
                  setRatings(new Map(ratings).set(text, ratings.get(text) === rating ? undefined : rating))
                }
              />
            ))}
          </li>
        ))}
      </ul>
      <Field
        label={t("palate.note")}
        hint={t("palate.rate.final")}
        maxLength={4000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <footer className="at-row">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button kind="primary" onClick={() => attempt(save)}>
          {t("save")}
        </Button>
      </footer>
    </div>
  );
}

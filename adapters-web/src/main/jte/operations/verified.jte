@import java.time.Instant
@import dev.reflag.application.work.Result
@import dev.reflag.web.pages.site.Words
@param Result.Verified found
@param Instant at
<p>
  <span class="badge ${found.drift() == 0 ? (found.inFlight() == 0 ? "good" : "plain") : found.repair() ? "doubt" : "bad"}">${found.drift() == 0 ? "No drift" : Words.count(found.drift(), "difference") + (found.repair() ? ", repaired" : ", not repaired")}</span>
  ${Words.count(found.checked(), "document")} checked: ${Words.number(found.missing())} missing, ${Words.number(found.stale())} stale,
  ${Words.number(found.orphaned())} orphaned, ${Words.number(found.misplaced())} misplaced,
  ${Words.number(found.mismatched())} mismatched.
</p>
<p class="muted">Started at @template.site.time(at) UTC. Not judged: ${Words.number(found.inFlight())} in flight.</p>

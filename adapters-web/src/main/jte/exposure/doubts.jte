@import dev.reflag.domain.verdict.Doubt
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param List<Doubt> doubts
@for(Doubt doubt : doubts)
  <p class="notice ${doubt.rulesOutClean() ? "doubt" : "plain"}"><strong>${Words.title(doubt.code())}:</strong> ${doubt.message()}</p>
@endfor

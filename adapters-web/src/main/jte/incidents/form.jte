@import dev.reflag.domain.incident.Notes
@import dev.reflag.domain.incident.Response
@import dev.reflag.web.http.Json
@import dev.reflag.web.pages.incidents.IncidentPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param IncidentPage page
!{Link entered = page.entered(); long total = page.details().responses().total();}
<section class="card padded stack">
  <h2>Record a response</h2>
  @template.site.csrf(frame)
  @template.site.carry(page.here())
  <input type="hidden" name="cursor" value="${page.here().get("cursor")}">
  <label>State
    <select name="new_state">
      @template.site.option(entered.get("new_state"), "", "Leave as it is")
      @for(Response.State state : Response.State.values())@template.site.option(entered.get("new_state"), Json.label(state), Words.label(state))@endfor
    </select>
  </label>
  @template.site.field(entered, "new_assignee", "Assignee")
  <label>Note<textarea name="note" rows="3" maxlength="${Notes.MAX_NOTE_LENGTH}" placeholder="Which secrets were rotated, or why none had to be">${entered.get("note")}</textarea></label>
  @template.site.field(entered, "link", "Link to a ticket")
  <label class="choice"><input type="checkbox" name="clear" value="true" checked="${entered.hasAny("clear")}">Clear the fields that are empty here</label>
  <div class="actions">
    <button class="primary" id="save">Save for the ticked</button>
    @if(total > 1)<button id="save-all" name="all" value="${page.details().stamp()}">Save for all ${Words.number(total)}</button>@endif
  </div>
  <small>A response changes no verdict: CI fails for as long as the package is there.</small>
</section>

@param String error
@if(error != null)
  <p class="notice bad" role="alert"><strong>Nothing was changed:</strong> ${error}</p>
@endif

import type { ReactElement } from 'react';
import { SignupForm } from '../components/SignupForm';

export default function SignupPage(): ReactElement {
  return (
    <SignupForm
      title="Sign up"
      intro="Create a login, then apply for a trade account for your business."
      purpose="start your application"
    />
  );
}
